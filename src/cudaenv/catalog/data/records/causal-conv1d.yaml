# Written by `cudaenv matrix`. Don't edit it.
- package: causal-conv1d
  version: 1.7.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, wheel: 02e8ce54396cc530e1d1ae624da2a54c44385cf23150ae5081a2a8b5356c1e49}
  seconds: 422
  peak_memory_mb: 3290
  date: '2026-12-26'
  ran_on: NVIDIA H200
