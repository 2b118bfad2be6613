# Written by `cudaenv matrix`. Don't edit it.
- package: chamferdist
  version: 1.0.3
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, wheel: 882c8369bb6430ca636a5e3904f9b8812c3ea64bf1eb04c210672765eb15da96}
  seconds: 199
  peak_memory_mb: 1478
  date: '2026-12-25'
  ran_on: NVIDIA H200
