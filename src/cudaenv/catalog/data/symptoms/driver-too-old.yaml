explanation: The NVIDIA driver is older than the CUDA version that this program was built with.
fix: >-
  Update the driver: CUDA 12 needs 525 or later, and CUDA 13 needs 580. Or use a torch and a toolkit no newer than the "CUDA Version" that
  `nvidia-smi` shows. In a container, the same message appears when it was started without `--gpus all`.
create: {}
symptoms:
  - says:
      - the provided PTX was compiled with an unsupported toolchain
      - CUDA_ERROR_UNSUPPORTED_PTX_VERSION
      - cudaErrorUnsupportedPtxVersion
      - 'ptxas application ptx input, line \d+; (?:fatal|error) : Unsupported \.version'
    explanation: The binary has only PTX for this GPU, and the driver is older than the toolkit that wrote that PTX.
    fix: >-
      Update the driver to the toolkit's own release or later. Or rebuild with machine code for this GPU
      (`TORCH_CUDA_ARCH_LIST`, `CUDAARCHS`), or with a toolkit no newer than the "CUDA Version" that `nvidia-smi` shows.
  - says:
      - CUDA driver version is insufficient for CUDA runtime version
      - cudaErrorInsufficientDriver
      - CUDA_ERROR_INSUFFICIENT_DRIVER
      - Error :[^\n]{0,80}(?:CUDA|NVIDIA|GPU) driver[^\n]{0,40} is too old
      - CUDA_ERROR_(?:COMPAT_NOT_SUPPORTED_ON_DEVICE|SYSTEM_DRIVER_MISMATCH)
      - cudaErrorCompatNotSupportedOnDevice
      - 'ERROR: This container was built for NVIDIA Driver Release'
      - please update your driver to a newer version
      - The NVIDIA driver on your system is too old
      - 'unsatisfied condition: cuda >='
      - forward compatibility was attempted on non supported HW
      - API call is not supported in the installed CUDA driver
      - cudaErrorCallRequiresNewerDriver
      - system has unsupported display driver / cuda driver combination
  - says:
      - a PTX JIT compilation failed
      - 'Triton Error \[CUDA\]: device kernel image is invalid'
      - cuda(?:GetDeviceCount|RuntimeGetVersion|SetDevice|Malloc)[^\n]{0,40}(?:returned|error|code)\W{1,3}35\b
      - CUDA (?:runtime )?(?:error|failure) (?:code)?\W{0,3}(?:35|222)\b
      # Cuda or cuda. A pattern that starts with plain letters is found far sooner.
      - uda (?:runtime )?(?:error|failure) (?:code)?\W{0,3}(?:35|222)\b
    rank: weak
    explanation: The driver can't load this GPU code. Most often it is older than the toolkit that wrote the code.
  - symbol: ['^cu(?:TensorMapEncode\w+|GetProcAddress_v2|Library[A-Z]\w+|LaunchKernelEx|ModuleGetLoadingMode)\b']
    when: [ImportError, OSError, symbol lookup error]
    rank: weak
    explanation: The binary calls a driver function that is not there. The driver is too old for it, or the binary was linked without `-lcuda`.
  - says:
      - The NVIDIA driver on your system is too old
      - forward compatibility was attempted on non supported HW
      - CUDA driver version is insufficient for CUDA runtime version
      - Please update your GPU driver by downloading
    rank: warning
