# Written by `cudaenv matrix`. Don't edit it.
- package: gsplat
  version: 1.5.3
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: db02fc6402a8f3e9d5307351d2a0e38e43279089c4ccf75f1d4449e317ed5b7d}
  seconds: 501
  peak_memory_mb: 2517
  date: '2026-12-29'
  ran_on: NVIDIA H100 80GB HBM3
