explanation: A binary, the extension's or torch's, holds no code that this GPU can run.
fix: >-
  If `torch.cuda.get_arch_list()` has nothing for your GPU, install a torch build that does. Otherwise delete build/ and build the
  extension anew on this machine, where torch finds the GPU's target itself.
commands: {unset: [TORCH_CUDA_ARCH_LIST], build: anew}
own: {fix: 'Check that cudaenv.yaml names this GPU, and add it with --gpu if not. If it does, compile the package here.', flags: [--no-binary, '{package}']}
create: {}
symptoms:
  - says: [no kernel image is available for execution]
    when: ['is not compatible with the current PyTorch installation|PyTorch no longer supports this GPU|(?:supported by|CCs) this version of PyTorch|The current PyTorch install supports CUDA']
    explanation: This build of torch holds no code for this GPU.
    commands:
      fix: >-
        Install a torch build that covers it, then rebuild your extensions. Blackwell needs torch 2.7 or later for CUDA 12.8 or later;
        Maxwell and Pascal need a build for CUDA 12.6 or older.
      torch: {}
  - says:
      - no kernel image (?:is )?available|cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU
      - (?:CUDA|[Cc]uda) (?:runtime |execution )?(?:error|failure|failed with error) (?:code)?\W{0,3}209\b
      - Arch conditional MMA instruction used without targeting|has no device code compatible with CUDA arch|is for sm\d+-sm\d+, but was built for sm
      - 'Error : [^\n]{0,60}(?:was not (?:compiled|built) for (?:this|your) (?:GPU|device|arch)|extension for compute capability \d)'
  - says: ['Target GPU SM \d+ is not supported|Error(?: :|\('')[^\n]{0,80}(?:(?:[Oo]nly support(?:s|ed on)|requires)[^\n]{0,30}(?:Ampere|Hopper|Turing|(?:sm|SM)_?\d\d|(?:[Cc]ompute|CUDA) [Cc]apabilit)|[Cc]ompute capabilit[^\n]{0,40}(?:(?:is|or higher|or later) required|not supported)|(?:GPU|Tesla|GeForce)[^\n]{0,60} is too old|not supported (?:for|on|in) (?:the current|this|your) (?:GPU|architecture)|Unsupported (?:CUDA|GPU) architecture : sm|Expected is_sm\d)']
    explanation: The package has kernels only for newer GPUs than this one.
    fix: Use a newer GPU, or turn that package off in the program. This shows the GPU's compute capability.
    commands: {run: ['nvidia-smi "--query-gpu=name,compute_cap" --format=csv']}
  - says: ['invalid device function|named symbol not found|no kernel found to launch|CUDA_ERROR_INVALID_(?:SOURCE|IMAGE)|SM\d+ kernel is not available|cublas runtime error : the GPU program failed to execute']
    unless: [HIP error|hipError]
    rank: weak
  # Addresses on the stack lie just below 2**47, which is 131072 GiB.
  - says: ['Tried to allocate 13(?:0\d{3}|10[0-6]\d|107[01])\.\d+ GiB']
    rank: weak
    explanation: >-
      No tensor is that large: the size is a memory address, left in a variable that a kernel should have written. Most likely the
      extension holds no code for this GPU, and doesn't check that its kernels start.
  - says: ['is not compatible with the current PyTorch installation|PyTorch no longer supports this GPU|(?:supported by|CCs) this version of PyTorch|The current PyTorch install supports CUDA']
    rank: warning
    explanation: This build of torch holds no code for this GPU.
    commands:
      fix: >-
        Install a torch build that covers it, then rebuild your extensions. Blackwell needs torch 2.7 or later for CUDA 12.8 or later;
        Maxwell and Pascal need a build for CUDA 12.6 or older.
      torch: {}
