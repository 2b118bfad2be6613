- 'RuntimeError: No CUDA GPUs are available'
- 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
- 'RuntimeError: Found no NVIDIA driver on your system.'
- 'CUDARuntimeError: no CUDA-capable device is detected'
- 'cuInit failed: CUDA_ERROR_NO_DEVICE'
- 'RuntimeError: cudaErrorNoDevice'
- 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
- NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
- 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
- 'ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!'
- 'AssertionError: CUDA unavailable, invalid device 0 requested'
- 'failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error'
- 'pynvml.NVMLError_DriverNotLoaded: Driver Not Loaded'
- 'RuntimeError: 0 active drivers ([]). There should only be one.'
- 'RuntimeError: cuda runtime error (30) : unknown error at THCGeneral.cpp:50'
- 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
- |
  Exception: You requested GPUs: [0]
   But your machine only has: []
- 'Exception: No supported gpu backend found!'
- 'RuntimeError: Could not find a CUDA device'
- 'RuntimeError: The NVIDIA driver is not loaded'
- 'RuntimeError: Unable to initialize backend ''cuda'': No visible GPU devices.'
- WARNING:root:This is the GPU build, but there is no GPU detected.
- 'Warning : cuda was detected, but driver API could not be initialized.'
- 'RuntimeError: No GPU or other accelerator found.'
- |
  CudaSupportError: Error at driver init:
  [-1] Call to cuInit results in UNKNOWN_CUDA_ERROR
- 'RuntimeError: No CUDA devices found. You need to install the NVIDIA driver.'
