# Written by `cudaenv matrix`. Don't edit it.
- package: pytorch3d
  version: 0.7.9
  result: built
  platform: linux-64
  archs: ['12.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: bf089bf5775f4c552f37a309832463ae3703f82a218895e2803f132da86914ca}
  merged: true
  seconds: 746
  peak_memory_mb: 1752
  date: '2026-12-27'
- package: pytorch3d
  version: 0.7.9
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 466d688a06aa29c13782b7e4436ad6545177dc535a9156e5902195c04a331b46}
  merged: true
  seconds: 412
  peak_memory_mb: 1503
  date: '2026-12-29'
  ran_on: NVIDIA H100 80GB HBM3
