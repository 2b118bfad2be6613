- "RuntimeError: Cuda error: 209[cudaFuncGetAttributes(&attr, (void*)kernel);]"
- "OSError: Could not find compatible tinycudann extension for compute capability 75."
- "Error named symbol not found at line 62 in file /src/csrc/ops.cu"
- "torch.AcceleratorError: CUDA error: no kernel image is available for execution on the device"
- |
  NVIDIA GeForce RTX 5080 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
  RuntimeError: CUDA error: no kernel image is available for execution on the device
- "NVIDIA GeForce RTX 3090 with CUDA capability sm_86 is not compatible with the current PyTorch installation."
- "RuntimeError: CUDA error: invalid device function"
