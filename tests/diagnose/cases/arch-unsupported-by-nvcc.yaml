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
- "nvcc fatal   : Value 'native' is not defined for option 'gpu-architecture'"
- |
  triton.runtime.errors.PTXASError: PTXAS error
  ptxas fatal   : Value 'sm_103a' is not defined for option 'gpu-name'
- 'ptxas fatal   : SM version specified by .target is higher than default SM version assumed'
- 'ptxas k.ptx, line 6; error   : PTX .version 7.4 does not support .target sm_89'
- 'RuntimeError: CUDA 12.8 or higher is required for compute capability 12.0.'
- 'RuntimeError: SM 12.x requires CUDA >= 12.9'
- 'Warning: a newer toolkit is fasterCompiling failed: nvcc fatal   : Unsupported gpu architecture ''sm_100f'''
