# Written by `cudaenv matrix`. Don't edit it.
- package: dcnv2
  version: '0.1'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: c7f778f28b84c66d3af2bf16f19148a07051dac1, wheel: 3868c0ac04f8079f025f81b84140469b90610221740b028af661bec59c0a5a78}
  cures: [thc-header, th-header, dispatch-on-type]
  seconds: 259
  peak_memory_mb: 1524
  date: '2026-12-27'
