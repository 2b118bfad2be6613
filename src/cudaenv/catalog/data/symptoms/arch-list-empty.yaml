explanation: The build asked this machine which GPU to compile for, and none is visible, as in `docker build` or on a login node.
fix: >-
  Name the target and build again: `export TORCH_CUDA_ARCH_LIST=8.6`, with your GPU's compute capability
  (`cudaenv list gpus` shows it). A CMake project reads `CUDAARCHS=86` instead.
create: {}
symptoms:
  - says:
      - '_get_cuda_arch_flags[\s\S]{0,400}?IndexError : list index out of range'
      - "arch_list\\[-1\\] \\+= '\\+PTX'[\\s\\S]{0,200}?IndexError"
      - Unsupported gpu architecture 'compute_'
      - Value '(?:sm_|compute_)?' is not defined for option 'gpu-
      - Unknown CUDA arch \(\)
      - CUDA_ARCHITECTURES is empty for target
      - CUDA_ARCHITECTURES must be non-empty
      - CUDA_ARCHITECTURES is set to 'native', but no (?:NVIDIA )?GPU was detected
      - no NVIDIA GPU architecture currently enabled
      - No GPUs found\. Please specify
      - Error :[^\n]{0,60}[Nn]o (?:target )?(?:(?:CUDA|GPU) arch|compute capabilit)[^\n]{0,40}(?:found|detected|specified|given)
      - Error :[^\n]{0,30}(?:[Cc]ould not|[Cc]annot|[Uu]nable to|[Ff]ailed to) (?:auto-?)?(?:detect|determine) (?:the )?(?:CUDA |GPU )(?:arch|compute capabilit)
      - CMAKE_CUDA_ARCHITECTURES must be valid if set
      - (?:Error|Exception) :[^\n]{0,200}(?:set|specify) (?:the )?TORCH_CUDA_ARCH_LIST
    unless: ['Unsupported \.version', unsupported GNU version, No CMAKE_CUDA_COMPILER, 'nvcc: (?:command )?not found']
  - says: ['Failed to (?:detect|find) a (?:default|working) CUDA architecture']
    unless: ['Unsupported \.version', unsupported GNU version, No CMAKE_CUDA_COMPILER, 'nvcc: (?:command )?not found', CUDA compiler identification is unknown]
  - says: ['requires \.target sm_\d+ or higher', 'CUDA (?:atomics|synchronization primitives) are only supported for sm_']
    when: [Automatic GPU detection failed]
    explanation: No GPU is visible, so the build fell back on a list of common targets, and the code needs a newer GPU than the oldest of them.
  - says: ['Unknown compute capability\. Specify the target']
    fix: "Name the target and build again: `export TCNN_CUDA_ARCHITECTURES=86`, with your GPU's compute capability."
  - says:
      - Found no NVIDIA driver on your system
      - No CUDA GPUs are available
      - no CUDA-capable device is detected
      - CUDA_ERROR_NO_DEVICE
      - NVML Shared Library Not Found
    when: [_get_cuda_arch_flags, running build_ext, get_requires_for_build, 'setup\.py egg_info',
      'in get_device_capability[\s\S]{0,3000}?(?:end of output|egg_info)', 'setup\.py'', line \d+', 'Failed (?:building|to build)',
      'make(?:\[\d+\])?: \*\*\*', 'in (?:build_extensions?|get_extensions|_jit_compile|jit_load)\b']
    rank: weak
  - says:
      - 'nvidia-smi : (?:command )?not found'
      - "No such file or directory : 'nvidia-smi'"
      - nvidia-smi' failed\. Ensure
    when: ['Building for the architecture', 'setup\.py'', line \d+', 'failed to run custom build command', get_requires_for_build]
    rank: weak
    explanation: The build runs `nvidia-smi` to learn which GPU to compile for, and this machine has no driver, as in `docker build`.
    fix: Name the target in the variable that the project reads, such as `TORCH_CUDA_ARCH_LIST=8.6`, `CUDAARCHS=86` or `CUDA_COMPUTE_CAP=86`.
  - says: ['(?:Error|Exception) : (?:C[Uu][Dd][Aa] is not availab|CPU version is not implemented)']
    when: ['No CUDA runtime is found, using CUDA_HOME']
    rank: weak
    explanation: This setup.py stops unless torch sees a GPU. The toolkit was found, but no GPU.
    fix: Build where a GPU is visible (`docker run --gpus all`), or remove that check from setup.py and set `TORCH_CUDA_ARCH_LIST`.
  - says: ['IndexError : list index out of range']
    when: [_get_cuda_arch_flags, 'arch_list\[-1\]', 'cpp_extension\.py'', line \d+, in \w*cuda\w*flags']
    rank: weak
