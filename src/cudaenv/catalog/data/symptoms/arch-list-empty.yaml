explanation: The build asked this machine which GPU to compile for, and none is visible, as in `docker build` or on a login node.
fix: Name the targets, and build again. `cudaenv list gpus` shows each GPU's.
commands: {set: {TORCH_CUDA_ARCH_LIST: '{archs}', CUDAARCHS: '{sms}'}}
own: {fix: 'The build ignores the targets in TORCH_CUDA_ARCH_LIST and CUDAARCHS. Pass the variable that it reads with --env, or build where a GPU is visible.'}
create: {}
symptoms:
  - says:
      - '(?:_get_cuda_arch_flags|arch_list\[-1\])[\s\S]{0,400}?IndexError : list index out of range'
      - Unsupported gpu architecture 'compute_'|Unknown CUDA arch \(\)
      - CUDA_ARCHITECTURES (?:is empty for target|must be (?:non-empty|valid)|is set to 'native', but no)
      - no NVIDIA GPU architecture currently enabled
      - (?:Error :[^\n]{0,30}(?:[Cc]ould not|[Cc]annot|[Uu]nable to|failed to)|Failed to) (?:auto-?)?(?:detect|determine|find a) (?:the |a )?(?:default |working )?(?:CUDA |GPU )(?:arch|compute capabilit)(?![^\n]{0,40}Torch not compiled)
      - (?:Error|Exception) :[^\n]{0,200}(?:[Ss]et|[Ss]pecify) (?:the )?TORCH_CUDA_ARCH_LIST
    unless: ['Unsupported \.version|unsupported GNU version|No CMAKE_CUDA_COMPILER|CUDA compiler identification is unknown']
  - says: ['requires \.target sm_\d+ or higher']
    when: [Automatic GPU detection failed]
    explanation: No GPU is visible, so the build fell back on a list of common targets, and the code needs a newer GPU than the oldest of them.
  - says: ['Specify the target compute capabilities in the (?P<variable>[A-Z_]+)']
    fix: Name the targets in the variable that this build reads, and build again.
    commands: {set: {'{variable}': '{sms}'}}
  - says:
      - Found no NVIDIA driver on your system|No CUDA GPUs are available|no CUDA-capable device is detected
    program: [nvidia-smi]
    absent: ['\bGPUs?\b(?! (?:memory|support))']
    context: build
    rank: weak
  - says: ['(?:Error|Exception) : (?:C[Uu][Dd][Aa] is not availab|CPU version is not implemented)']
    when: ['No CUDA runtime is found, using CUDA_HOME']
    rank: weak
    explanation: This setup.py stops unless torch sees a GPU. The toolkit was found, but no GPU.
    fix: Build where a GPU is visible, as in a container started with `--gpus all`. Some setup files also accept these settings.
    commands: {set: {FORCE_CUDA: '1', TORCH_CUDA_ARCH_LIST: '{archs}'}}
    own: {fix: 'Build where a GPU is visible, or remove that check from setup.py.'}
