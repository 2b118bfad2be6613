explanation: A binary, the extension's or torch's, holds no code that this GPU can run.
fix: >-
  If `torch.cuda.get_arch_list()` has nothing for your GPU, install a torch build that does. Otherwise delete build/ and rebuild the extension for it:
  `TORCH_CUDA_ARCH_LIST=8.6 pip install --no-build-isolation --no-cache-dir --force-reinstall --no-deps PACKAGE`, with your GPU's
  compute capability. `cuobjdump --list-elf FILE.so` shows what a binary holds.
create: {}
symptoms:
  - says: [no kernel image is available for execution]
    when: [is not compatible with the current PyTorch installation, PyTorch no longer supports this GPU, this version of PyTorch]
    explanation: This build of torch holds no code for this GPU.
    fix: >-
      Install a torch build that covers it, then rebuild your extensions. Blackwell needs torch 2.7 or later for CUDA 12.8 or later;
      Maxwell and Pascal need a build for CUDA 12.6 or older.
  - says:
      - cudaErrorNoKernelImageForDevice
      - CUDA_ERROR_NO_BINARY_FOR_GPU
      - NoBinaryForGpu
      - CUDA (?:runtime |execution )?(?:error|failure|failed with error) (?:code)?\W{0,3}209\b
      # Cuda or cuda. A pattern that starts with plain letters is found far sooner.
      - uda (?:runtime |execution )?(?:error|failure|failed with error) (?:code)?\W{0,3}209\b
      - Arch conditional MMA instruction used without targeting
      - binary was compiled for the wrong GPU architecture
      - no kernel image (?:is )?available
      - 'RuntimeError: [^\n]{0,60}was not (?:compiled|built) for (?:this|your) (?:GPU|device|arch)'
      - has no device code compatible with CUDA arch
      - is for sm\d+-sm\d+, but was built for sm
  - says: [invalid device function, cudaErrorInvalidDeviceFunction, 'SM\d+ kernel is not available', 'Error named symbol not found at line', 'CUDA error : named symbol not found']
    unless: [HIP error, hipError]
    rank: weak
  - says:
      - is not compatible with the current PyTorch installation
      - PyTorch no longer supports this GPU
      - cuda capability supported by this version of PyTorch
      - shows the CCs this version of PyTorch was built for
      - The current PyTorch install supports CUDA capabilities
    rank: warning
    explanation: This build of torch holds no code for this GPU.
    fix: >-
      Install a torch build that covers it, then rebuild your extensions. Blackwell needs torch 2.7 or later for CUDA 12.8 or later;
      Maxwell and Pascal need a build for CUDA 12.6 or older.
  - says: ['OSError : Could not find compatible tinycudann extension for compute capability (?P<arch>\d+)']
    explanation: tiny-cuda-nn was built for other GPUs than this one, sm_{arch}.
    fix: Delete its build/ folder, then install it again with `TCNN_CUDA_ARCHITECTURES={arch}` and `--no-build-isolation --no-cache-dir`.
