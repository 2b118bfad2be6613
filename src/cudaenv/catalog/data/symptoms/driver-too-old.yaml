explanation: The NVIDIA driver is older than the CUDA version that this program was built with.
fix: >-
  Update the driver: CUDA 12 needs 525 or later, and CUDA 13 needs 580. Or use a torch and a toolkit no newer than the "CUDA Version" that
  this shows. In a container, the same message appears when it was started without `--gpus all`.
commands: {run: [nvidia-smi]}
own: {fix: 'Update the driver, or give its version, which `nvidia-smi` shows, to `cudaenv create` with --driver.'}
create: {}
symptoms:
  - says: ['the provided PTX was compiled with an unsupported toolchain|CUDA_ERROR_UNSUPPORTED_PTX_VERSION|cudaErrorUnsupportedPtxVersion',
      'ptxas application ptx input, line \d+; (?:fatal|error) : Unsupported \.version']
    explanation: The binary has only PTX for this GPU, and the driver is older than the toolkit that wrote that PTX.
    commands:
      fix: Update the driver to the toolkit's own release or later. Or build anew on this machine, so that the binary has machine code for its GPU.
      unset: [TORCH_CUDA_ARCH_LIST, CUDAARCHS]
      build: anew
  - says:
      - CUDA driver version is insufficient for CUDA runtime version|cudaErrorInsufficientDriver
      - (?:CUDA|NVIDIA|GPU) driver[^\n]{0,40} is too old
      - 'unsatisfied condition: cuda >='
      - forward compatibility was attempted on non supported HW|API call is not supported in the installed CUDA driver
  - says: [Driver/library version mismatch|system has unsupported display driver / cuda driver combination]
    explanation: The driver's kernel module and its libraries are of different releases, as after an update with no restart.
    fix: Restart the machine. Then this must work.
    commands: {run: [nvidia-smi]}
  - says: ['a PTX JIT compilation failed|Triton Error \[CUDA\]: device kernel image is invalid', '(?:cuda(?:GetDeviceCount|RuntimeGetVersion)|CUDA initialization)[^\n]{0,40}(?:returned|error|code)\W{1,3}35\b']
    rank: weak
    explanation: The driver can't load this GPU code. Most often it is older than the toolkit that wrote the code.
  - symbol: ['^cu(?:TensorMapEncode\w+|GetProcAddress_v2|Library[A-Z]\w+|LaunchKernelEx|ModuleGetLoadingMode)\b']
    context: load
    rank: weak
    explanation: The binary calls a driver function that is not there. The driver is too old for it, or the binary was linked without `-lcuda`.
  - says: ['The NVIDIA driver on your system is too old|forward compatibility was attempted|CUDA driver version is insufficient|Please update your GPU driver']
    rank: warning
