# Written by `cudaenv matrix`. Don't edit it.
- package: team-ops
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {wheel: 13506ed587a698bb731f9e16cf3b2c5f529d399b0d52beceb72cde67d7c20cde}
  seconds: 1
  peak_memory_mb: 1
  date: '2026-01-01'
