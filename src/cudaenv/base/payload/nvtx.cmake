# find_package(Torch) before 2.8 asks for the legacy NVTX library, which torch's headers don't use.
# The target links the copy in torch's own wheels, for a project that calls it, and is empty where there is none.
set(_cudaenv_nvtx "${CMAKE_CURRENT_LIST_DIR}/torch-cuda/lib/libnvToolsExt.so")
if(NOT EXISTS "${_cudaenv_nvtx}")
  set(_cudaenv_nvtx "${CUDA_TOOLKIT_ROOT_DIR}/lib64/libnvToolsExt.so")
endif()
if(NOT EXISTS "${_cudaenv_nvtx}")
  set(_cudaenv_nvtx "")
endif()
if(NOT TARGET CUDA::nvToolsExt)
  add_library(CUDA::nvToolsExt INTERFACE IMPORTED GLOBAL)
  set_property(TARGET CUDA::nvToolsExt PROPERTY INTERFACE_LINK_LIBRARIES "${_cudaenv_nvtx}")
endif()

# Up to 2.4, torch also names the library's file. On Windows an empty archive stands in for it.
set(LIBNVTOOLSEXT "${_cudaenv_nvtx}" CACHE STRING "")
if(CMAKE_HOST_WIN32 AND NOT NVTOOLEXT_HOME AND NOT EXISTS "C:/Program Files/NVIDIA Corporation/NvToolsExt")
  set(NVTOOLEXT_HOME "${CMAKE_BINARY_DIR}/cudaenv-nvtx")
  file(CONFIGURE OUTPUT "${NVTOOLEXT_HOME}/lib/x64/nvToolsExt64_1.lib" CONTENT "!<arch>\n" NEWLINE_STYLE UNIX)
  file(MAKE_DIRECTORY "${NVTOOLEXT_HOME}/include")
endif()

# 2.6 and 2.7 take NVTX 3 instead, if they may look for it.
set(USE_SYSTEM_NVTX ON CACHE BOOL "")

# Beside NVTX, torch up to 2.4 links the driver's library, and the result then loads only where there is a driver.
if(CMAKE_HOST_UNIX)
  foreach(_cudaenv_kind SHARED MODULE EXE)
    set(CMAKE_${_cudaenv_kind}_LINKER_FLAGS_INIT "-Wl,--as-needed")
  endforeach()
endif()
