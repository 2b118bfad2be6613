# Written by `cudaenv matrix`. Don't edit it.
- package: tiny-cmake
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '12.4'
  torch: 2.3.1
  torch_cuda: '12.1'
  compiler: '12'
  python: '3.12'
  exact: {nvcc: 12.4.131, gcc: 12.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.4.127, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: 84182860111e432c189a819d1c5d3f50babb283570574e6bbabc65208901eece, wheel: 7ad872c0f0cc88be634788fd3617a11ec5ee52e9473ed36e3450aa0dfc4a3305}
  seconds: 24
  peak_memory_mb: 423
  date: '2026-12-26'
- package: tiny-cmake
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '12.1'
  torch: 2.4.1
  torch_cuda: '12.1'
  compiler: '12'
  python: '3.12'
  exact: {nvcc: 12.1.105, gcc: 12.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.1.109, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: 84182860111e432c189a819d1c5d3f50babb283570574e6bbabc65208901eece, wheel: 966975df7326cff92d4d9d8ccdc457566cded02e203bb7c0485db22b8dfaad17}
  seconds: 19
  peak_memory_mb: 412
  date: '2026-12-25'
- package: tiny-cmake
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '12.6'
  torch: 2.7.1
  torch_cuda: '12.6'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 12.6.85, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.6.77, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: 84182860111e432c189a819d1c5d3f50babb283570574e6bbabc65208901eece, wheel: 471ce41f03aa3e6a7e9769befbd6330011d7141746d5ef54d748db14afeba971}
  seconds: 29
  peak_memory_mb: 411
  date: '2026-12-25'
- package: tiny-cmake
  version: '1.0'
  result: failed
  platform: linux-64
  archs: ['9.0']
  cuda: '12.6'
  torch: 2.7.1
  torch_cuda: '12.6'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 12.6.85, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.6.77, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: 84182860111e432c189a819d1c5d3f50babb283570574e6bbabc65208901eece}
  forced: [torch-cmake-nvtx]
  cause: nvtx-missing
  error: 'CMake Error at cuda.cmake:186 (set_property): The link interface of target "torch::nvtoolsext" contains: CUDA::nvToolsExt but the target was not found. Possible reasons include: * There is a typo i...'
  seconds: 13
  peak_memory_mb: 310
  date: '2026-12-25'
- package: tiny-cmake
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '12.8'
  torch: 2.8.0
  torch_cuda: '12.8'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 12.8.93, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.8.90, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: 84182860111e432c189a819d1c5d3f50babb283570574e6bbabc65208901eece, wheel: 66c56bdcbcb64d75b1e6d27a9f1e9c5b1de405d12dc2dbccd70238ea98eba2e7}
  seconds: 29
  peak_memory_mb: 556
  date: '2026-12-26'
- package: tiny-cmake
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.13.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: 84182860111e432c189a819d1c5d3f50babb283570574e6bbabc65208901eece, wheel: d3146e51ef54c64e10bea19554ae379ca67fbe51142366acf19587752a5c5c36}
  seconds: 34
  peak_memory_mb: 527
  date: '2026-12-26'
- package: tiny-cmake
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.2'
  torch: 2.15.0
  torch_cuda: '13.2'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.2.51, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.2.75, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: 84182860111e432c189a819d1c5d3f50babb283570574e6bbabc65208901eece, wheel: 0bdc151afce4e77887f6cc3d01b5b515aea416bc235b6c54cb4d05c2bf28827b}
  seconds: 31
  peak_memory_mb: 582
  date: '2026-12-26'
- package: tiny-cmake
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.2'
  torch: 2.16.0
  torch_cuda: '13.2'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.2.51, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.2.75, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: 84182860111e432c189a819d1c5d3f50babb283570574e6bbabc65208901eece, wheel: c619928211e6868f05ee989cbfa642ff76aabce9c679b762f09364e4fbd5058a}
  seconds: 35
  peak_memory_mb: 602
  date: '2026-12-26'
