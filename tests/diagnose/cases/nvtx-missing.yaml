- |
  builder-1  | CMake Error at libtorch/share/cmake/Caffe2/public/cuda.cmake:186 (set_property):
  builder-1  |   The link interface of target "torch::nvtoolsext" contains:
  builder-1  |     CUDA::nvToolsExt
  builder-1  |   but the target was not found.
- |
  CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
    Could NOT find NvToolExt (missing: NvToolExt_LIBRARIES)
- "  Failed to find nvToolsExt"
- |
  The link interface of target "torch::nvtoolsext" contains:
    CUDA::nvToolsExt
  but the target was not found.
- "/usr/bin/ld: cannot find -lLIBNVTOOLSEXT-NOTFOUND"
- "/usr/bin/ld: cannot find -lnvToolsExt: No such file or directory"
- "ninja: error: 'C:/Program Files/NVIDIA Corporation/NvToolsExt/lib/x64/nvToolsExt64_1.lib', needed by 'app.exe', missing and no known rule to make it"
- "k.cu:3:10: fatal error: nvToolsExt.h: No such file or directory"
- "k.cu:3:10: fatal error: nvtx3/nvToolsExt.h: No such file or directory"
- 'Target "ext" links to: CUDA::nvToolsExt but the target was not found.'
- |
  LIBNVTOOLSEXT
      linked by target "ext" in directory /src
- "k.cpp:(.text+0x1c): undefined reference to `nvtxRangePushA'"
