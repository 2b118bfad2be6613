- |
  /home/me/mmcv/ops/a.cpp:1:10: fatal error: Python.h: No such file or directory
  ERROR: Failed building wheel for mmcv
- 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
- 'glutil.h:36:10: fatal error: EGL/egl.h: No such file or directory'
- '/usr/bin/ld: cannot find -lGL'
- "LINK : fatal error LNK1104: cannot open file 'python311.lib'"
- 'backward.h:19:10: fatal error: glm/glm.hpp: No such file or directory'
- 'k.cpp:1:10: fatal error: Eigen/Dense: No such file or directory'
- 'k.cpp:1:10: fatal error: boost/geometry.hpp: No such file or directory'
- 'k.cpp:1:10: fatal error: google/dense_hash_map: No such file or directory'
- 'k.cpp:1:10: fatal error: cblas.h: No such file or directory'
- '/usr/bin/ld: cannot find -lopenblas'
- 'k.cpp:1:10: fatal error: mpi.h: No such file or directory'
- 'ImportError: libmpi.so.40: cannot open shared object file: No such file or directory'
- 'Python.h:44:10: fatal error: crypt.h: No such file or directory'
- 'k.cpp:1:10: fatal error: libaio.h: No such file or directory'
- |
  /usr/bin/ld: cannot find -laio
  RuntimeError: Unable to JIT load the async_io op
- 'k.cpp:1:10: fatal error: libavcodec/avcodec.h: No such file or directory'
- 'OSError: libavutil.so.59: cannot open shared object file: No such file or directory'
- 'Microsoft Visual C++ Redistributable is not installed, this may lead to the DLL load failure.'
- 'OSError: [WinError 126] Error loading "C:\env\torch\lib\fbgemm.dll" or one of its dependencies.'
- "ERROR: Cannot find command 'git' - do you have 'git' installed and in your PATH?"
- "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
- 'k.cu:1:10: fatal error: cutlass/numeric_types.h: No such file or directory'
- 'ImportError: libnuma.so.1: cannot open shared object file: No such file or directory'
- '/tmp/pip-install-ab12/ext/io.c:4:10: fatal error: sndfile.h: No such file or directory'
- |
  cwd: /tmp/pip-install-ab12/ext/
  /usr/bin/ld: cannot find -lsndfile
- |
  CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
    Could NOT find OpenSSL (missing: OPENSSL_INCLUDE_DIR)
- |
  CMake Error at CMakeLists.txt:9 (find_package):
    Could not find a package configuration file provided by "OpenCV" with any of
- 'Package cairo was not found in the pkg-config search path.'
- 'ImportError: DLL load failed while importing libtriton: The specified module could not be found.'
- 'ModuleNotFoundError: No module named ''_lzma'''
- 'ERROR: Directory ''submodules/ext'' is not installable. Neither ''setup.py'' nor ''pyproject.toml'' found.'
- '  does not contain a CMakeLists.txt file.'
- '[F glutil.cpp:9] eglInitialize() failed'
- 'ImportError: (''Unable to load EGL library'', ''EGL'')'
- 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in ""'
- 'OSError: [WinError 126] The specified module could not be found'
- |
  RuntimeError: Could not load libcodec. Likely causes:
  1. FFmpeg is not properly installed in your environment.
- 'ImportError: libpython3.10.so.1.0: cannot open shared object file: No such file or directory'
- |
  CMake Error at FindBoost.cmake:2100 (message):
    Unable to find the requested Boost libraries.
- 'k.cpp:1:10: fatal error: gflags/gflags.h: No such file or directory'
- |
  /usr/bin/ld: cannot find -lhdf5
  collect2: error: ld returned 1 exit status
- '/bin/sh: 1: protoc: not found'
- 'ImportError: dlopen(/env/x.so, 2): Library not loaded: /usr/local/opt/libomp/lib/libomp.dylib'
- '  add_subdirectory given source "third_party/fmt" which is not an existing directory.'
- 'FileNotFoundError: Could not find module ''C:\env\ext\pool.dll'' (or one of its dependencies).'
- |
  File "C:\env\subprocess.py", line 9, in _execute_child
  FileNotFoundError: [WinError 2] The system cannot find the file specified
- 'OSError: sndfile library not found'
- 'RuntimeError: No audio I/O backend is available.'
- 'ModuleNotFoundError: No module named ''third_party.viewer'''
- 'ImportError: /env/_ext.so: undefined symbol: cblas_dgemm'
- 'libGL error: MESA-LOADER: failed to open swrast: /usr/lib/dri/swrast_dri.so: cannot open shared object file'
- 'AttributeError: ''NoneType'' object has no attribute ''glGetError'''
- |
  RuntimeError: No codec.
  Run `apt install libopus0` to get one.
- 'ToolError: Is poppler installed and in PATH?'
- 'meson.build:9:0: ERROR: Dependency "OpenBLAS" not found, tried pkgconfig'
- |
  CMake Error at CMakeLists.txt:9 (message):
  Run git submodule update --init
- '[app] FFMpeg is not installed'
- 'OSError: Could not find libspatialindex library file'
- |
  File "/env/subprocess.py", line 9, in _execute_child
      raise child_exception_type(errno_num, err_msg, err_filename)
  FileNotFoundError: [Errno 2] No such file or directory: 'hhsearch'
- |
  src/api.c:9:10: fatal error: portaudio.h: No such file or directory
      9 | #include "portaudio.h"
        |          ^~~~~~~~~~~~~
- 'exec: "ffmpeg": executable file not found in $PATH'
- '+ CategoryInfo : ObjectNotFound: (git:String) [], CommandNotFoundException'
- |
  CMake Error at CMakeLists.txt:9 (message):
    The RandR headers were not found
- 'RuntimeError: llvm-config failed executing'
- 'Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Development.Module)'
- 'error: Cannot link MPI programs.'
- 'LogicError: clGetPlatformIDs failed: <unknown error -1001>'
- 'RuntimeError: no device: PLATFORM_NOT_FOUND_KHR'
- 'Error: Please make sure the libtiles development packages are installed.'
- 'ERROR: Give a path to tiles-config in TILES_CONFIG.'
- 'error: Header file ''tiles.h'' does not exist.'
- 'Exception: You appear to be missing Tiles.'
- 'WindowsError: [Error 2] The system cannot find the file specified'
- 'error loading "C:\env\torch\lib\fbgemm.dll" or one of its dependencies.'
- 'sh: 1: TileGen: not found'
- 'tiles-config: no such file or directory'
- 'OSError: [WinError 182] The operating system cannot run %1.'
- |
  -- Could NOT find OpenMP (missing: OpenMP_C_FOUND)
  Failed to build ext
- |
  Complete output (2 lines):
  *** WARNING: BLAS library not found.
- |
  running build_ext
  fatal: not a git repository (or any of the parent directories): .git
- 'AssertionError: csrc/cutlass is missing, please use a source distribution or git clone'
- 'SystemError: Cannot compile ''Python.h''.'
- |
  Add the installation prefix of "Ceres" to CMAKE_PREFIX_PATH or set "Ceres_DIR".
  -- Configuring incomplete, errors occurred!
- 'setup.sh: line 4: conda: command not found'
- '''uv'' is not recognized as an internal or external command'
- |
  Git operation failed
  Git executable not found. Ensure that Git is installed and available.
- |
  ** make sure the development packages of libxslt are installed **
  Using the default configuration
- 'run.sh: line 3: espeak: command not found'
- 'RuntimeError: ffmpeg was not found. Install ffmpeg to decode videos.'
