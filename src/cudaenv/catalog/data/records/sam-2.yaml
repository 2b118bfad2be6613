# Written by `cudaenv matrix`. Don't edit it.
- package: sam-2
  version: '1.0'
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 2b90b9f5ceec907a1c18123530e92e794ad901a4, wheel: f147b54c45cb2e48309e4be352a6367c5a5a1abcb3eb339c4b75385f4608bbe2}
  seconds: 110
  peak_memory_mb: 2855
  date: '2026-12-27'
  ran_on: NVIDIA H200
