# Written by `cudaenv matrix`. Don't edit it.
- package: diso
  version: 0.1.4
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 1798fd6f59605d8bf90aaee575305ec17d64b92d3ca48a94d7301e687fe92b1f}
  seconds: 99
  peak_memory_mb: 1558
  date: '2026-12-27'
  ran_on: NVIDIA H200
