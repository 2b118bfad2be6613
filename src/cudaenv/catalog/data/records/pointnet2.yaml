# Written by `cudaenv matrix`. Don't edit it.
- package: pointnet2
  version: 0.0.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: fce17c2a2df2abf586c4471ad9e0d54f090c8fea/pointnet2, wheel: fce7bdc5f780b9fffa831fbd82126294996843a67f3ea0018771224d1c0677d3}
  cures: [thc-header, at-check]
  seconds: 242
  peak_memory_mb: 1897
  date: '2026-12-29'
  ran_on: NVIDIA H100 80GB HBM3
