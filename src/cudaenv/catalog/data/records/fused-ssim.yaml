# Written by `cudaenv matrix`. Don't edit it.
- package: fused-ssim
  version: 0.0.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 0ac916a05f48f8e477dc8ce1651a346b65ce2072, wheel: 275f87eb5838e7fd1a34aab025160871bbc46868ebd41f6140a56f48de9e5cbe}
  seconds: 232
  peak_memory_mb: 2785
  date: '2026-12-27'
  ran_on: NVIDIA H200
