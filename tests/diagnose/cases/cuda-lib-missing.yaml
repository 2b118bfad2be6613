- |
  OSError: libcudart.so.12: cannot open shared object file: No such file or directory
  OSError: Could not load this library: /env/site-packages/ext/_version_cuda.so
- "mold: fatal: library not found: cudart"
- 'RuntimeError: Could not find the cuDNN library.'
- '/usr/bin/ld: impossibile trovare -lcublas: File o directory non esistente'
- '/usr/bin/ld: 找不到 -lcudart'
- 'ImportError: libcudart.so.11.0: 无法打开共享对象文件: 没有那个文件或目录'
- 'RuntimeError: CUDA error: CUDA driver is a stub library'
- 'fatal   : Unable to load library ''libnvidia-ptxjitcompiler.so.1'''
- 'OSError: [WinError 126] Error loading "C:\env\torch\lib\cublas64_12.dll" or one of its dependencies.'
- 'nvlink fatal   : Could not open input file ''/cuda/lib64/libcudadevrt.a'''
- |
  ld: warning: libcuda.so.1, needed by libext.so, not found
  ld: libext.so: undefined reference to `cuMemCreate'
- 'ImportError: ext.so: undefined symbol: cublasSgemm_v2'
- "/usr/bin/ld: cannot find -lcudart: No such file or directory"
- "ld.lld: error: unable to find library -lcublas"
- "LINK : fatal error LNK1181: cannot open input file 'cublas.lib'"
- "/usr/bin/ld: cannot find -lcuda"
- "ImportError: libcuda.so.1: cannot open shared object file: No such file or directory"
- "ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory"
- "ValueError: libcublas.so.*[0-9] not found in the system path ['/env/lib']"
- "RuntimeError: Library cublas64_12.dll is not found or cannot be loaded"
- |
  CMake Error at CMakeLists.txt:9 (target_link_libraries):
    Target "ext" links to:

      CUDA::cublas

    but the target was not found.
- "AssertionError: libcuda.so cannot found!"
- "nvrtc: error: failed to open libnvrtc-builtins.so.12.1."
- 'RuntimeError: CUDA error: PTX JIT compiler library not found'
- |
  CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
  CUDA_cublas_LIBRARY (ADVANCED)
- |
  CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
    Could NOT find CUDAToolkit (missing: CUDA_CUDART) (found version "12.4")
- |
  CMake Error at FindCUDAToolkit.cmake:900 (message):
    Unable to find cudart library.
- "RuntimeError: CUDA_PATH is set but CUDA wasn't able to be loaded."
- 'RuntimeError: CUDA Setup failed despite GPU being available.'
- 'RuntimeError: Configured CUDA binary not found at /env/ext/libext_cuda130.so'
- 'Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9, libcudnn_ops.so}'
- 'cuInit failed: CUDA_ERROR_STUB_LIBRARY'
- '[W:onnxruntime:Default] Failed to create CUDAExecutionProvider.'
- |
  W tensorflow/dso_loader.cc:64] Could not load dynamic library 'libcusolver.so.11'; dlerror: libcusolver.so.11: cannot open shared object file
  RuntimeError: cusolverDnCreate(&handle) failed
- 'RuntimeError: Unable to load cuSPARSE. Is it installed?'
- 'ImportError: dlopen(/env/_C.so, 2): Library not loaded: @rpath/libcudart.10.0.dylib'
- '/usr/bin/ld: cannot find -lnvinfer'
- 'RuntimeError: Failed to dlopen libcuda.so'
- 'RuntimeError: Failed to dlopen libnvrtc.so.12'
