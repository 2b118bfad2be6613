# Written by `cudaenv matrix`. Don't edit it.
- package: multiscaledeformableattention
  version: '1.0'
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 11169a60c33333af00a4849f1808023eba96a931, wheel: d97c575c50c41ea8f5d637a4c704f0e8732bfa691b4c5419a23b82db3b83efdf}
  cures: [dispatch-on-type]
  seconds: 130
  peak_memory_mb: 1463
  date: '2026-12-27'
  ran_on: NVIDIA H100 80GB HBM3
