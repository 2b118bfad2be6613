# Written by `cudaenv matrix`. Don't edit it.
- package: torch-cluster
  version: 1.6.3
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, wheel: 3b1378db443fa122f791c9181e05e0cb6de15cba6709024a41252acb671f7673}
  seconds: 986
  peak_memory_mb: 2794
  date: '2026-12-26'
  ran_on: NVIDIA H200
- package: torch-cluster
  version: 1.6.3
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 551dfeecbde52d942e07ce51626fb62555093ce3e88bde374849cc08d6d06b00}
  merged: true
  seconds: 366
  peak_memory_mb: 1286
  date: '2026-12-29'
  ran_on: NVIDIA H100 80GB HBM3
