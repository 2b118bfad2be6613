explanation: This torch's extension builder doesn't know compute capability {arch}. It is older than the GPU, or the list is misspelt.
fix: >-
  Install a newer torch: 8.9 and 9.0 need 2.0, and 12.0 needs 2.7. To keep this torch, set `TORCH_CUDA_ARCH_LIST`
  to an older target with PTX, such as `8.6+PTX`. Separate several targets with semicolons.
create: {}
symptoms:
  - says:
      - Unknown CUDA arch \((?P<arch>[^)\n]{1,60})\)
      - Unknown CUDA Architecture Name (?P<arch>\S{1,30}) in
      - 'Unknown CUDA Architecture Name in CUDA_SELECT_NVCC_ARCH_FLAGS : (?P<arch>\S{1,30})'
      - Unsupported CUDA arch(?:itecture)? \((?P<arch>[\d.a]{1,6})\)
  - says: ['_get_cuda_arch_flags[\s\S]{0,400}?invalid literal for int\(\) with base 10 : ''(?P<arch>\d+[af])']
    explanation: This torch was built for sm_{arch}, and its extension builder can't read that name when it picks the targets itself.
    fix: Name the target, such as `export TORCH_CUDA_ARCH_LIST=9.0`, and build again.
