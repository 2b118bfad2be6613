# Written by `cudaenv matrix`. Don't edit it.
- package: torch-discounted-cumsum
  version: 1.1.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, wheel: 63617c7d981f1138448e3cd3777b2be2208fb77478d53aa362f9e06d9742165b}
  seconds: 175
  peak_memory_mb: 2695
  date: '2026-12-25'
  ran_on: NVIDIA H200
