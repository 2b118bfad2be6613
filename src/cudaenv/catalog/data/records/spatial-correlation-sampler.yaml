# Written by `cudaenv matrix`. Don't edit it.
- package: spatial-correlation-sampler
  version: 0.5.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, wheel: a5d3130573c689656a119fc54f8d183e7b0130b531f29601a5d5c484b0787062}
  seconds: 165
  peak_memory_mb: 1536
  date: '2026-12-25'
  ran_on: NVIDIA H200
