explanation: The program finds no usable NVIDIA GPU. There is none, its driver isn't running, or it is hidden from this process.
fix: >-
  This must list a GPU; if it doesn't, install the driver or restart. Start a container with `--gpus all`, and choose a GPU runtime in a
  hosted notebook. If it does, check that torch is a CUDA build.
commands: {unset: [CUDA_VISIBLE_DEVICES], run: [nvidia-smi, 'python -c "import torch; print(torch.version.cuda, torch.cuda.is_available())"']}
own: {fix: 'Run it where `nvidia-smi` lists a GPU. `cudaenv doctor` shows what this machine has.'}
symptoms:
  - says:
      - Found no NVIDIA driver on your system|No CUDA GPUs are available|no CUDA-capable device is detected|CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice
      - >-
        CUDA (?:unknown error - this may be due|driver initialization failed)|couldn't communicate with the NVIDIA driver|could not select device driver|no GPUs found|No visible GPU devices|cuInit(?:(?: failed)?:| results in)\s(?!CUDA_ERROR_S)|Driver Not Loaded|0 active drivers|error \((?:30|999)\) : unknown error|Unexpected error from cudaGetDeviceCount(?![^\n]*memory)
      - '(?:Error|Exception) :[^\n]{0,100}(?:is_available\(\) (?:is False|should be True)|\b(?:CUDA|[Cc]uda|GPU) (?:is )?(?:not |un)availab|not able to use GPU|Invalid CUDA ''[^\n]{0,30}requested|Failed to infer device type|(?:requires|needs) (?:an? |at least one )(?:NVIDIA |CUDA )?GPU(?! with|s? of)|Unknown compute capability|only works on NVIDIA)|your machine only has: \[\]'
    last: true
    rank: weak
  - absent: ['(?<![\w/.-])(?:GPU|gpu)s?(?= (?:(?:device|card|backend|accelerator)s?\b|(?:is|was|are|were|found|available|detected|on|in|or|with)\b|\.?$))|CUDA(?:[- ]capable)? devices?|NVIDIA driver']
    rank: fallback
  - says: ['no GPU detected|driver API could not be initiali[sz]ed']
    rank: warning
