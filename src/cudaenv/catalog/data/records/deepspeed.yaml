# Written by `cudaenv matrix`. Don't edit it.
- package: deepspeed
  version: 0.20.3
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 83cfc7c16b8dc056974e057617befa2f1e2120dc160a40918dcce619fda98f06}
  seconds: 118
  peak_memory_mb: 1487
  date: '2026-12-27'
  ran_on: NVIDIA H200
