- |
  ERROR! Cannot compile ext CUDA extension. Please ensure that:
  2. You run 'pip install' with --no-build-isolation flag
- 'ImportError: Kaolin requires PyTorch >=1.6.0, <=2.0.0, but couldn''t find the module installed.'
- |
  Installing build dependencies ... done
  CMake Error at CMakeLists.txt:43 (find_package):
    Could not find a package configuration file provided by "Torch" with any of
- |
  × Failed to build `ext==1.0`
  ├─▶ The build backend returned an error
      [stderr]
      ModuleNotFoundError: No module named 'torch'
- "AssertionError: Unable to pre-compile ops without torch installed."
- |
  Getting requirements to build wheel ... error
  ModuleNotFoundError: No module named 'packaging'
- |
  File "/tmp/pip-build-env-ab12/overlay/hook.py", line 3, in <module>
  ModuleNotFoundError: No module named 'torch'
- 'RuntimeError: You need to install PyTorch first.'
- 'AssertionError: torch is required for pre-compiling ops'
- "hint: This error likely indicates that `ext@1.0` depends on `torch`, but doesn't declare it as a build dependency."
- |
  error: subprocess-exited-with-error
  error: invalid command 'bdist_wheel'
- |
  Installing build dependencies ... done
  importlib.metadata.PackageNotFoundError: No package metadata was found for torch
- |
  File "/src/ext/setup.py", line 2, in <module>
  ImportError: No module named Cython.Build
- |
  ERROR: Can not execute `setup.py` since setuptools is not available in the build environment.
  error: subprocess-exited-with-error
- 'fast/mask.c:7:10: fatal error: ''numpy/arrayobject.h'' file not found'
- |
  gcc: error: fast/_mask.c: No such file or directory
  error: command 'gcc' failed with exit status 1
- 'ModuleNotFoundError: No module named ''setuptools'''
- 'ImportError: Please install torch >= 1.8 before going on.'
- |
  File "/tmp/pip-install-1/ext/setup.py", line 9, in <module>
  Please install numpy, then try again.
- |
  File "/tmp/pip-install-1/ext/setup.py", line 9, in <module>
  RuntimeError: Cython is not installed.
- |
  File "/tmp/pip-install-1/ext/setup.py", line 9, in <module>
  SystemExit: torch not found
- 'BackendUnavailable: Cannot import ''scikit_build_core.build'''
- |
  File "setup.py", line 2, in <module>
  ImportError: No module named torch.utils.cpp_extension
- |
  cwd: /tmp/pip-install-a/ext/
  Pybind11 is not installed.
- |
  File "<string>", line 2, in <module>
  File "/tmp/pip-install-a/ext/setup.py", line 18, in <module>
    from skbuild import setup
  ModuleNotFoundError: No module named 'skbuild'
- |
  File "/tmp/pip-install-ab/ext_12/setup.py", line 48, in read_version
  ModuleNotFoundError: No module named 'facekit'
