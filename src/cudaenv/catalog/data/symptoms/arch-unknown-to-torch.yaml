explanation: This torch's extension builder doesn't know compute capability {arch}. It is older than the GPU, or the list is misspelt.
fix: 8.9 and 9.0 need torch 2.0, and 12.0 needs 2.7. To keep this torch, build PTX for an older target, which newer GPUs can run.
commands: {set: {TORCH_CUDA_ARCH_LIST: 7.5+PTX}}
own: {fix: Take a torch that knows the target., flags: [--torch, '>=2.7']}
create: {}
symptoms:
  - says:
      - (?:Unknown|Unsupported) CUDA arch \((?P<arch>[^)\n]{1,60})\)
      - 'Unknown CUDA Architecture Name (?:in CUDA_SELECT_NVCC_ARCH_FLAGS : )?(?P<arch>\S{1,30})'
  - says: ['_get_cuda_arch_flags[\s\S]{0,400}?invalid literal for int\(\) with base 10 : ''(?P<arch>\d+[af])']
    explanation: This torch was built for sm_{arch}, and its extension builder can't read that name when it picks the targets itself.
    fix: Name the targets, and build again.
    commands: {set: {TORCH_CUDA_ARCH_LIST: '{archs}'}}
