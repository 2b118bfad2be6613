- |
  'sm_120' is not a recognized processor for this target (ignoring processor)
  LLVM ERROR: Cannot select: intrinsic %llvm.nvvm.shfl.sync.bfly.i32
- "nvcc fatal : Unsupported GPU architecture 'compute_35'"
- "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
- "nvcc fatal   : Unsupported gpu architecture 'compute_70'"
- "nvcc fatal   : Value 'sm_30' is not defined for option 'gpu-architecture'"
- "nvcc fatal   : Unsupported gpu architecture 'compute_native'"
- "ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'"
- "RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)"
