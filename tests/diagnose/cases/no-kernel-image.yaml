- "RuntimeError: Cuda error: 209[cudaFuncGetAttributes(&attr, (void*)kernel);]"
- "OSError: Could not find compatible tinycudann extension for compute capability 75."
- "Error named symbol not found at line 62 in file /src/csrc/ops.cu"
- "torch.AcceleratorError: CUDA error: no kernel image is available for execution on the device"
- |
  NVIDIA GeForce RTX 5080 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
  RuntimeError: CUDA error: no kernel image is available for execution on the device
- "NVIDIA GeForce RTX 3090 with CUDA capability sm_86 is not compatible with the current PyTorch installation."
- "RuntimeError: CUDA error: invalid device function"
- 'RuntimeError: radix_sort: failed on 1st step: cudaErrorNoKernelImageForDevice'
- 'CUDADriverError: CUDA_ERROR_NO_BINARY_FOR_GPU'
- 'ERROR : Arch conditional MMA instruction used without targeting appropriate compute capability. Aborting.'
- 'ERROR: CUDA kernel mul_mat has no device code compatible with CUDA arch 520.'
- 'FATAL: kernel `fmha_f16_sm80` is for sm80-sm100, but was built for sm50'
- 'RuntimeError: Ext only supports Ampere GPUs or newer.'
- 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 131070.51 GiB.'
- 'PyTorch no longer supports this GPU because it is too old.'
- 'Minimum and Maximum cuda capability supported by this version of PyTorch is (7.0) - (12.0)'
- 'The current PyTorch install supports CUDA capabilities sm_50 sm_60 sm_70.'
