# Written by `cudaenv matrix`. Don't edit it.
- package: fast-hadamard-transform
  version: 1.1.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: e7706faf8d1c3b9f241e36860640ad1dac644ede, wheel: 985c651d6f68460cea9fdf2e047e31b02a0508a29a3a8a3a16662139830c327d}
  seconds: 190
  peak_memory_mb: 1488
  date: '2026-12-27'
  ran_on: NVIDIA H200
