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
