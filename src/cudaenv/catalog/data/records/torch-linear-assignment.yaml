# Written by `cudaenv matrix`. Don't edit it.
- package: torch-linear-assignment
  version: 0.0.6
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, wheel: 70cc26a1edb247962a09fcab719a61cd16886b7eb011794515f4ed4739e533ec}
  seconds: 150
  peak_memory_mb: 2713
  date: '2026-12-25'
  ran_on: NVIDIA H200
