# Written by `cudaenv matrix`. Don't edit it.
- package: mmcv
  version: 2.2.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 970ab624d7619125de60ea71ea620ab75b7f6c89f97257ff5640cde138ef2621}
  merged: true
  seconds: 829
  peak_memory_mb: 2293
  date: '2026-12-29'
  ran_on: NVIDIA H100 80GB HBM3
