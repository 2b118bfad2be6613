explanation: This CUDA compiler is older than the GPU target that it was asked for.
fix: >-
  Use a toolkit that knows the target, with a torch built for it: sm_86 needs CUDA 11.1, sm_89 and sm_90 need 11.8, sm_100 and
  sm_120 need 12.8, sm_103 and sm_121 need 12.9. To keep this toolkit, build PTX for an older target, which newer GPUs can run.
commands: {set: {TORCH_CUDA_ARCH_LIST: 7.5+PTX, CUDAARCHS: '75'}}
own: {fix: The package names a target of its own. Take a toolkit that knows it., flags: [--cuda, '>=12.9']}
create: {}
symptoms:
  - says: ["(?:Unsupported (?:gpu|GPU) architecture|Value(?=[^\\n]{0,20}is not defined for option)) '(?:compute|sm)_(?P<arch>[1-6]\\d|7[02])'"]
    explanation: This nvcc has no target sm_{arch}. CUDA 12 dropped those below sm_50, and CUDA 13 those below sm_75.
    fix: >-
      If that is your GPU, use the last toolkit that has it: 12.9 from sm_50, and 11.8 for sm_35 and sm_37. Otherwise delete any
      `-gencode` flag for sm_{arch} that the project hard-codes, and name newer targets.
    commands: {set: {TORCH_CUDA_ARCH_LIST: '{archs}', CUDAARCHS: '{sms}'}}
    own: {fix: The package names that target itself. Take an older toolkit., flags: [--cuda, '<13']}
  - says: ["Unsupported (?:gpu|GPU) architecture '(?:compute|sm)_(?:native|all)|Value '(?:native|all|all-major)' is not defined for option 'gpu-"]
    explanation: This nvcc, or this CMake, is too old for `native` or `all` as a target.
    fix: Give the targets as numbers, delete the build folder and configure again.
    commands: {set: {CUDAARCHS: '{sms}'}}
  - says: ["Value 'sm_\\d\\w*' is not defined for option 'gpu-name", "'sm_\\d+[af]?' is not a recognized processor for this target"]
    when: ['[Tt]riton|LLVM ERROR']
    explanation: The compiler inside Triton is older than this GPU.
    fix: Take a newer torch, which brings its own Triton, or give Triton the ptxas of a toolkit that knows the GPU.
    commands: {set: {TRITON_PTXAS_PATH: /usr/local/cuda/bin/ptxas}}
    windows: {set: {TRITON_PTXAS_PATH: $CUDA_PATH\bin\ptxas.exe}}
    own: {fix: 'Take a newer torch, which brings its own Triton.', flags: [--torch, '>=2.9']}
  - says: [invalid value for --?gpu-architecture]
    explanation: The run-time compiler (NVRTC) that came with this torch or library is older than the GPU.
    fix: Install a build for a newer CUDA.
    commands: {torch: {cuda: '>=12.8'}}
  - says:
      - "[Uu]nsupported (?:CUDA )?(?:gpu|GPU) architecture :? '?(?:compute_|sm_)?\\d"
      - Value '(?:compute|sm)_\d\w*' is not defined for option
      - SM version specified by \.target is higher|PTX \.version [\d.]+ does not support \.target
      - CUDA [\d.]+ or higher is required for (?:GPUs with )?compute capability|SM [\d.x]+ requires CUDA
