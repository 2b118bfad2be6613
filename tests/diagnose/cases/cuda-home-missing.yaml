- "clang++: error: cannot find libdevice for sm_80; provide path to different CUDA installation via '--cuda-path'"
- "PermissionError: [Errno 13] Permission denied: 'nvcc'"
- "error: [Errno 20] Not a directory: '/usr/bin/nvcc/bin/nvcc'"
- |2
      output = check_output([home + "/bin/nvcc", "-V"])
                             ~~~~~^~~~~~~~~~~~~
  TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'
- |
  C:\CUDA\v12.4\bin\bin\nvcc -c k.cu
  CreateProcess failed: The system cannot find the file specified.
- "error MSB4019: The imported project \"C:\\VS\\BuildCustomizations\\CUDA 12.1.props\" was not found."
- "error : The CUDA Toolkit v12.1 directory '' does not exist."
- 'OSError: The CUDA nvcc path could not be located in /opt/cuda/bin/nvcc'
- |
  -- The CUDA compiler identification is unknown
    Failed to detect a default CUDA architecture.
- '  Compiler: CMAKE_CUDA_COMPILER-NOTFOUND'
- 'RuntimeError: --cuda_ext was requested, but nvcc was not found.'
- 'RuntimeError: CUDA was not found on the system, please set the CUDA_HOME or the CUDA_PATH'
- 'RuntimeError: CUDA installation not found'
- |
  setup.py:77: UserWarning: ext was requested, but nvcc was not found.
  Traceback (most recent call last):
  TypeError: object of type 'NoneType' has no len()
- '  Could not find the compiler specified in the environment variable CUDACXX:'
- 'FileNotFoundError: nvcc not found at ''/opt/cuda/bin/nvcc''. Ensure CUDA path ''/opt/cuda'' is correct.'
- "OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root."
- "error: [Errno 2] No such file or directory: ':/usr/local/cuda/bin/nvcc'"
- |
  ext.cpp:2:10: fatal error: cuda_runtime.h: No such file or directory
  /bin/sh: 1: /usr/local/cuda/bin/nvcc: not found
- "sh: 1: cicc: not found"
- |
  CMake Error at CMakeLists.txt:2 (project):
    No CMAKE_CUDA_COMPILER could be found.
- "  No CUDA toolset found."
- "RuntimeError: Cannot find nvcc, so the CUDA kernels can't be built"
- "NotImplementedError: Cuda is not availabel"
- "gsplat: No CUDA toolkit found. gsplat will be disabled."
- "NameError: name 'bare_metal_version' is not defined"
- "'nvcc' is not recognized as an internal or external command,"
- 'zsh: command not found: nvcc'
- "subprocess.CalledProcessError: Command '['which', 'nvcc']' returned non-zero exit status 1."
- '  Specify CUDA_TOOLKIT_ROOT_DIR'
- '  Your installed Caffe2 version uses CUDA but I cannot find the CUDA libraries.'
- '  CUDA Toolkit not found'
- |
  Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR CUDA_NVCC_EXECUTABLE)
  -- Configuring incomplete, errors occurred!
- |
  include = os.path.join(CUDA_HOME, "include")
  TypeError: expected str, bytes or os.PathLike object, not NoneType
- "unable to execute '/opt/cuda/bin/nvcc': No such file or directory"
- 'KeyError: ''CUDA_HOME'''
- 'XlaRuntimeError: INTERNAL: libdevice not found at ./libdevice.10.bc'
- 'NvvmSupportError: libNVVM cannot be found.'
- 'RuntimeError: Cannot find ptxas'
- 'RuntimeError: Couldn''t find nvcc'
- '-- Looking for a CUDA compiler - NOTFOUND'
- 'AssertionError: Can not find $env:CUDA_PATH'
- 'The nvcc binary could not be located in your $PATH.'
- 'File "/env/torch/utils/cpp_extension.py", line 9, in _join_cuda_home'
- 'make.sh: Zeile 7: /usr/local/cuda/bin/nvcc: Datei oder Verzeichnis nicht gefunden'
- 'W compiler.cc:70] Can''t find libdevice directory nvvm/libdevice.'
- |
  Complete output (2 lines):
  *** WARNING: nvcc not in path.
- 'RuntimeError: NVCC is not found.'
- |
  CMake Error at cmake/toolkit.cmake:9 (message):
    Could not find CUDA.  Install it first.
- 'nvcc fatal   : Path to libdevice library not specified'
