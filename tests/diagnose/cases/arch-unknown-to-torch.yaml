- "  Found Unknown CUDA Architecture Name in CUDA_SELECT_NVCC_ARCH_FLAGS: 12.0x"
- |
  File "/env/torch/utils/cpp_extension.py", line 1900, in _get_cuda_arch_flags
  ValueError: invalid literal for int() with base 10: '90a'
- "ValueError: Unknown CUDA arch (12.0) or GPU not supported"
- |
  CMake Error at torch/share/cmake/Caffe2/Modules_CUDA_fix/upstream/FindCUDA/select_compute_arch.cmake:225 (message):
    Unknown CUDA Architecture Name 10.0 in CUDA_SELECT_NVCC_ARCH_FLAGS
