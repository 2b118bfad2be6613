# Written by `cudaenv matrix`. Don't edit it.
- package: inplace-abn
  version: 1.1.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 71664199693d0c5c3c74cc277f45baac1401e0d5ef5edf6e03cfc329034d20e7}
  seconds: 136
  peak_memory_mb: 1549
  date: '2026-12-27'
  ran_on: NVIDIA H200
