# Written by `cudaenv matrix`. Don't edit it.
- package: grouped-gemm
  version: 0.3.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 02a1b45d701e15d71dce86eb7019a3384a5a0b3516c3b905b39a2283a7b249d0}
  seconds: 199
  peak_memory_mb: 3215
  date: '2026-12-27'
  ran_on: NVIDIA H200
