# Written by `cudaenv matrix`. Don't edit it.
- package: torch-spline-conv
  version: 1.2.2
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, wheel: 3907a8f04099f60f6118d4fc9ded3e3c6406a3ba766c4bfd5d25a93e900a3dcc}
  seconds: 332
  peak_memory_mb: 2712
  date: '2026-12-26'
  ran_on: NVIDIA H200
