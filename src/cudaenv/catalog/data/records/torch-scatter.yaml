# Written by `cudaenv matrix`. Don't edit it.
- package: torch-scatter
  version: 2.1.2
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 9a4abc185dfe2042e9a5bc171c088e622e8819517bdb3fd70e75b9e562d9072b}
  merged: true
  seconds: 491
  peak_memory_mb: 1266
  date: '2026-12-27'
  ran_on: NVIDIA H100 80GB HBM3
