- "k.h:5:10: erreur fatale: cusparse.h : Aucun fichier ou dossier de ce type"
- "k.h:5:10: schwerwiegender Fehler: cuda.h: Datei oder Verzeichnis nicht gefunden"
- 'attach.c:4:10: fatal error: cudadebugger.h: No such file or directory'
- 'k.cpp:4:10: fatal error: cub/version.cuh: No such file or directory'
- 'ext.cpp:2:10: 致命错误：cuda_runtime.h：没有那个文件或目录'
- "ext.cpp:2:10: fatal error: cusparse.h: No such file or directory"
- "ext.cpp:2:10: fatal error: 'cuda_runtime.h' file not found"
- "ext.cpp(2): fatal error C1083: Cannot open include file: 'crt/host_config.h': No such file or directory"
- "ext.cpp(2): fatal error C1083: 无法打开包括文件: “cuda_runtime.h”: No such file or directory"
- 'k.cu(1): catastrophic error: cannot open source file "cuda_fp16.h"'
- "<command-line>: fatal error: cuda_runtime.h: No such file or directory"
- "conv.cpp:4:10: fatal error: cudnn.h: No such file or directory"
- |
  g++ -I/usr/local/cuda-13.0/include -c ext.cpp
  ext.cpp:1:10: fatal error: thrust/complex.h: No such file or directory
- |
  CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
    Could NOT find CUDA (missing: CUDA_INCLUDE_DIRS) (found version "12.8")
- 'k.cu:2:10: fatal error: nccl.h: No such file or directory'
- 'k.cpp:2:10: fatal error: cuComplex.h: No such file or directory'
- |
  CMake Error at FindCUDAToolkit.cmake:900 (message):
    Unable to find cuda_runtime.h in "/env/include" for CUDAToolkit_INCLUDE_DIRECTORIES.
- |
  ImportError: cannot import name 'csrc' from 'ext'

  During handling of the above exception, another exception occurred:

  RuntimeError: Error building extension 'ext'
  k.cu:1:10: fatal error: cusparse.h: No such file or directory
- |
  CMake Error at CMakeLists.txt:9 (message):
  Could NOT find NCCL (missing: NCCL_INCLUDE_DIR)
