# Written by `cudaenv matrix`. Don't edit it.
- package: gridencoder
  version: 0.0.0
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: b6e080468925f0bb44827b4f8f0ed08291dcf8a9, wheel: 047d902ed38a4fa2f149213de943b9d540498cc04906b1f37482dfca2d416913}
  seconds: 198
  peak_memory_mb: 2763
  date: '2026-12-27'
