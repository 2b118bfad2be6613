# Written by `cudaenv matrix`. Don't edit it.
- package: tiny-template
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '12.1'
  compiler: '12'
  python: '3.12'
  exact: {nvcc: 12.1.105, gcc: 12.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.1.109, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, source: 32126997a88dfe6f1406a8c863f9c4a56259cc26b8fc01a72ceadb55419df79f, wheel: bef779582fe98ace9c1939a26082693265534052a711f58e71569d56c57022b6}
  seconds: 9
  peak_memory_mb: 233
  date: '2026-12-26'
- package: tiny-template
  version: '1.0'
  result: failed
  platform: linux-64
  archs: ['12.0']
  cuda: '12.6'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 12.6.85, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.6.77, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, source: 32126997a88dfe6f1406a8c863f9c4a56259cc26b8fc01a72ceadb55419df79f}
  forced: [nvcc-target]
  cause: arch-unsupported-by-nvcc
  error: 'nvcc fatal : Unsupported gpu architecture ''compute_120'''
  seconds: 0
  peak_memory_mb: 30
  date: '2026-12-26'
- package: tiny-template
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['12.0']
  cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, source: 32126997a88dfe6f1406a8c863f9c4a56259cc26b8fc01a72ceadb55419df79f, wheel: 4d43622f8103e3f80040b7c8a69dcaa559966bf7125742aaeae9c22f9522c292}
  seconds: 12
  peak_memory_mb: 405
  date: '2026-12-26'
- package: tiny-template
  version: '1.0'
  result: failed
  platform: linux-64
  archs: ['12.0']
  cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, source: 32126997a88dfe6f1406a8c863f9c4a56259cc26b8fc01a72ceadb55419df79f}
  forced: [cuda13-template-linkage]
  cause: source-incompatible
  error: 'tmpxft_00003389_00000000-6_launch.cudafe1.cpp:(.text+0x61): undefined reference to `void fill<7>(int*)'''
  seconds: 13
  peak_memory_mb: 405
  date: '2026-12-26'
