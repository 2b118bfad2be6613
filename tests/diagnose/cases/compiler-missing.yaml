- 'error: Microsoft Visual C++ 14.0 or greater is required.'
- 'error: Unable to find vcvarsall.bat'
- "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"
- 'RuntimeError: Could not find MSVC/GCC/CLANG installation on this computer.'
- 'RuntimeError: Compiler: cl is not found.'
- "subprocess.CalledProcessError: Command '['which', 'c++']' returned non-zero exit status 1."
- "error: command 'x86_64-linux-gnu-gcc' failed: No such file or directory"
- "FileNotFoundError: [Errno 2] No such file or directory: 'g++'"
- '/bin/sh: 1: c++: not found'
- "'nmake' is not recognized as an internal or external command,"
- 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
- 'torch._inductor.exc.InvalidCxxCompiler: No working C++ compiler found'
- 'nvcc fatal   : No supported gcc/g++ host compiler found.'
- '  No CMAKE_CXX_COMPILER could be found.'
- 'CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage'
- '  could not find any instance of Visual Studio.'
- "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"
- 'C:\Python\include\pyconfig.h(59): fatal error C1083: Cannot open include file: ''io.h'': No such file or directory'
- "LINK : fatal error LNK1158: cannot run 'rc.exe'"
- 'RuntimeError: Ninja is required to load C++ extensions'
- "FileNotFoundError: [Errno 2] No such file or directory: 'cmake'"
- '/bin/sh: 1: cmake: not found'
- 'RuntimeError: Cannot find CMake executable'
- "error: can't find Rust compiler"
- 'Cargo, the Rust package manager, is not installed or is not on PATH.'
- |
  UserWarning: Error checking compiler version for cl: [WinError 2] The system cannot find the file specified
  error: [WinError 2] The system cannot find the file specified
- "link: extra operand '/DLL'"
- 'LINK : fatal error LNK1104: cannot open file ''msvcprt.lib'''
- 'error: command ''cl.exe'' failed: None'
- |
  running build_ext
  error: [WinError 2] The system cannot find the file specified
- 'CMake Error: CMake was unable to find a build program corresponding to "Ninja".'
- 'CMake 3.18 or higher is required.  You are running version 3.10.2'
- |
  CMake Error at CMakeLists.txt:3 (project):
    Running
     'nmake' '-?'
- |
  The C compiler
    "cc"
  is not able to compile a simple test program.
- 'It seems that the VC environment is activated but DISTUTILS_USE_SDK is not set.'
- 'RuntimeError: Couldn''t find a suitable compiler'
- 'RuntimeError: Visual Studio was not found'
- 'Exception: MSVC is required'
- 'OSError: Unable to locate cl.exe'
- 'Exception: g++ is not available'
- |
  cl /showIncludes /nologo -c pool.cpp
  CreateProcess failed: The system cannot find the file specified.
- 'error: package `ext v0.1.0` cannot be built because it requires rustc 1.80 or newer'
- 'meson.build:1:0: ERROR: Unknown compiler(s): [[''cc''], [''gcc'']]'
- 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools)'
- 'nvcc fatal   : Failed to preprocess host compiler properties.'
- 'The Open MPI wrapper compiler was unable to find the specified compiler'
- 'RC Pass 1: command "rc /fo manifest.res manifest.rc" failed (exit code 0) with the following output:'
- 'RuntimeError: Could not find a C++ compiler. You must install gcc.'
