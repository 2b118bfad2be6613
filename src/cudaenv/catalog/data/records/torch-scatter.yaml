# Written by `cudaenv matrix`. Don't edit it.
- package: torch-scatter
  version: 2.1.2
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: c2c75dc7650ce5141c498fc6fe1d5a7a4caada03d241a0cb5e197cc3d616fc51}
  merged: true
  seconds: 254
  peak_memory_mb: 1484
  date: '2026-12-29'
  ran_on: NVIDIA H100 80GB HBM3
