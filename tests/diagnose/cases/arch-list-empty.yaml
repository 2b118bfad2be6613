- |
  CMake Error at cmake/kokkos_arch.cmake:900 (MESSAGE):
    CUDA enabled but no NVIDIA GPU architecture currently enabled and
- |
  -- The CUDA compiler identification is NVIDIA 12.4.131
    Failed to detect a default CUDA architecture.
- |
  -- Automatic GPU detection failed. Building for common architectures.
  ptxas k.compute_35.ptx, line 9; error   : Instruction 'dp4a' requires .target sm_61 or higher
- |
  No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'
  NotImplementedError: Cuda is not available
- |
  File "/src/ext/setup.py", line 12, in <module>
  FileNotFoundError: [Errno 2] No such file or directory: 'nvidia-smi'
- |
  File "/src/ext/setup.py", line 60, in <module>
  RuntimeError: cuda runtime error (38) : no CUDA-capable device is detected
- 'RuntimeError: Could not detect GPU architecture'
- |
  File "/env/lib/python3.12/site-packages/torch/utils/cpp_extension.py", line 2400, in _get_cuda_arch_flags
      arch_list[-1] += '+PTX'
      ~~~~~~~~~^^^^
  IndexError: list index out of range
- "nvcc fatal   : Unsupported gpu architecture 'compute_'"
- |
  CMake Error in CMakeLists.txt:
    CUDA_ARCHITECTURES is set to "native", but no NVIDIA GPU was detected.
- "OSError: Unknown compute capability. Specify the target compute capabilities in the TCNN_CUDA_ARCHITECTURES environment variable"
- |
  File "/src/ext/setup.py", line 14, in <module>
  RuntimeError: Found no NVIDIA driver on your system.
- 'ValueError: Unknown CUDA arch () or GPU not supported'
- 'RuntimeError: No target could be found. Set TORCH_CUDA_ARCH_LIST and build again.'
- |
  running build_ext
  RuntimeError: No CUDA GPUs are available
- |
  running egg_info
  /bin/sh: 1: nvidia-smi: not found
- |
  File "/tmp/pip-install-1/ext/setup.py", line 9, in <module>
  RuntimeError: No GPUs found. Name the architectures.
