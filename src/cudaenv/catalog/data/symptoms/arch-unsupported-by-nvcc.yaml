explanation: This CUDA compiler is older than the GPU target that it was asked for.
fix: >-
  Use a toolkit that knows the target, with a torch built for it: sm_86 needs CUDA 11.1, sm_89 and sm_90 need 11.8, sm_100 and
  sm_120 need 12.8, sm_103 and sm_121 need 12.9. `nvcc --version` shows which one is first on PATH. To keep this toolkit,
  build PTX for an older target: `TORCH_CUDA_ARCH_LIST=8.6+PTX`.
create: {}
symptoms:
  - says:
      - Unsupported (?:gpu|GPU) architecture '(?:compute|sm)_(?P<arch>[1-6]\d|7[02])'
      - Value '(?:compute|sm)_(?P<arch>[1-6]\d|7[02])' is not defined for option
    explanation: This nvcc has no target sm_{arch}. CUDA 12 dropped those below sm_50, and CUDA 13 those below sm_75.
    fix: >-
      If your GPU is newer, build for it alone: set `TORCH_CUDA_ARCH_LIST` or `CUDAARCHS`, and delete any `-gencode` flag for
      sm_{arch} that the project hard-codes. If that is your GPU, use the last toolkit that has it: 12.9 from sm_50, 11.8 for sm_35 and sm_37.
  - says:
      - Unsupported (?:gpu|GPU) architecture '(?:compute|sm)_(?:native|all)
      - Value '(?:native|all|all-major)' is not defined for option 'gpu-
    explanation: This nvcc, or this CMake, is too old for `native` or `all` as a target.
    fix: Give the compute capability as a number, such as `-DCMAKE_CUDA_ARCHITECTURES=86` or `-arch=sm_86`.
  - says:
      - Unsupported (?:gpu|GPU) architecture '(?:compute|sm)_\d
      - Unsupported (?:gpu|GPU) architecture '\d
      - Value '(?:compute|sm)_\d\w*' is not defined for option
      - Unknown arch name 'sm_\d
      - invalid value for --gpu-architecture
      - unsupported CUDA gpu architecture
      - SM version specified by \.target is higher than default SM version
      - PTX \.version [\d.]+ does not support \.target
      - CUDA [\d.]+ or higher is required for (?:GPUs with )?compute capability
      - SM 12\.x requires CUDA
      - Unsupported (?:gpu|GPU) architecture (?:compute|sm)_\d
      - 'Unsupported (?:CUDA )?(?:gpu|GPU) architecture : (?:compute|sm)_\d'
      - Unsupported \.target '?sm_\d
      - CUDA version [\d.]+ does not support (?:compute capability|sm_|compute_)
  - says: ["'sm_\\d+[af]?' is not a recognized processor for this target"]
    when: [LLVM ERROR]
    explanation: The compiler inside Triton, or another that is built on LLVM, is older than this GPU.
    fix: Upgrade torch, which brings its own Triton. Blackwell needs torch 2.7 or later.
