# Written by `cudaenv matrix`. Don't edit it.
- package: neural-renderer-pytorch
  version: 1.1.3
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: b2a1e6ce16a54f94f26f86fe1dc3814637e15251, wheel: 1112cd2c845fff09f1cdf1c5066dfdc67bd8e95dd0bf0a9b3ddcc44bc422d046}
  cures: [at-check, dispatch-on-type]
  seconds: 326
  peak_memory_mb: 1507
  date: '2026-12-27'
