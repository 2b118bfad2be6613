# Written by `cudaenv matrix`. Don't edit it.
- package: torchsort
  version: 0.1.10
  result: failed
  platform: linux-64
  archs: [9.0a]
  cuda: '12.1'
  torch: 2.1.2
  torch_cuda: '12.1'
  compiler: '11'
  python: '3.11'
  exact: {nvcc: 12.1.105, gcc: 11.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.1.109, python: 3.11.17, cmake: 4.4.4, setuptools: 69.5.1, numpy: 1.26.4}
  forced: [torch-knows-target]
  cause: arch-unknown-to-torch
  error: 'ValueError: Unknown CUDA arch (9.0a) or GPU not supported'
  seconds: 48
  peak_memory_mb: 1359
  date: '2026-12-26'
- package: torchsort
  version: 0.1.10
  result: built
  platform: linux-64
  archs: [9.0a]
  cuda: '12.1'
  torch: 2.2.2
  torch_cuda: '12.1'
  compiler: '11'
  python: '3.12'
  exact: {nvcc: 12.1.105, gcc: 11.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.1.109, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 1.26.4, wheel: 5c78aeb7c9a247ee540e2403a7da916a625fda75a40c76ce1f5106978f43eb91}
  seconds: 131
  peak_memory_mb: 2526
  date: '2026-12-26'
- package: torchsort
  version: 0.1.10
  result: failed
  platform: linux-64
  archs: [9.0a]
  cuda: '12.1'
  torch: 2.2.2
  torch_cuda: '12.1'
  compiler: '12'
  python: '3.12'
  exact: {nvcc: 12.1.105, gcc: 12.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.1.109, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 1.26.4}
  forced: [torch-pybind11-gcc12]
  cause: host-compiler-too-new
  error: 'cast.h:45:120: error: expected template-name before ''<'' token'
  seconds: 147
  peak_memory_mb: 2459
  date: '2026-12-26'
- package: torchsort
  version: 0.1.10
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, wheel: 36e5b9f503feac4610938129b6b32a4f1f8800e0f86d6841b75463bb5de0ef47}
  seconds: 133
  peak_memory_mb: 2750
  date: '2026-12-25'
  ran_on: NVIDIA H200
- package: torchsort
  version: 0.1.10
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 4e5cb78e8a683be73454dab9d284e95e980f9ebab483c9c4c1a130acf75fec35}
  merged: true
  seconds: 60
  peak_memory_mb: 1534
  date: '2026-12-29'
  ran_on: NVIDIA H100 80GB HBM3
