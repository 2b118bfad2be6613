# Written by `cudaenv matrix`. Don't edit it.
- package: detectron2
  version: '0.6'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 02b5c4e295e990042a714712c21dc79b731e8833, wheel: 8792103a419ff162b07a3b363a4669be63e8c5e9e03bc420ab23a8cc38c0e6c2}
  seconds: 417
  peak_memory_mb: 1672
  date: '2026-12-27'
