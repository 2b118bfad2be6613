# Written by `cudaenv matrix`. Don't edit it.
- package: nvdiffrast
  version: 0.4.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 253ac4fcea7de5f396371124af597e6cc957bfae, wheel: 642f43e220ecbcdba4fa6fec0dd37e7b43c9843560a9ac1a003a8c4a5a9ecd3f}
  seconds: 345
  peak_memory_mb: 1618
  date: '2026-12-27'
  ran_on: NVIDIA H200
