# Written by `cudaenv matrix`. Don't edit it.
- package: tiny-torch
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '12.1'
  torch: 2.1.2
  torch_cuda: '12.1'
  compiler: '11'
  python: '3.11'
  exact: {nvcc: 12.1.105, gcc: 11.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.1.109, python: 3.11.17, cmake: 4.4.4, setuptools: 69.5.1, numpy: 1.26.4, source: 4504f7139305dfda6d7fd02e2db8151157604cbb636e82748ed3686a340fd5bb, wheel: 366d4b51d99f6e2598e74e4971d66f3bb10d6b42685e907093da33772973796f}
  seconds: 41
  peak_memory_mb: 800
  date: '2026-12-26'
- package: tiny-torch
  version: '1.0'
  result: failed
  platform: linux-64
  archs: ['9.0']
  cuda: '12.1'
  torch: 2.1.2
  torch_cuda: '12.1'
  compiler: '11'
  python: '3.11'
  exact: {nvcc: 12.1.105, gcc: 11.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.1.109, python: 3.11.17, cmake: 4.4.4, setuptools: 84.2.1, numpy: 1.26.4, source: 4504f7139305dfda6d7fd02e2db8151157604cbb636e82748ed3686a340fd5bb}
  forced: [torch-pkg-resources]
  cause: setuptools-too-new
  error: 'ModuleNotFoundError: No module named ''pkg_resources'''
  seconds: 12
  peak_memory_mb: 413
  date: '2026-12-26'
- package: tiny-torch
  version: '1.0'
  result: failed
  platform: linux-64
  archs: ['9.0']
  cuda: '12.6'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 12.6.85, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.6.77, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, source: 4504f7139305dfda6d7fd02e2db8151157604cbb636e82748ed3686a340fd5bb}
  forced: [torch-cuda-major]
  cause: cuda-torch-mismatch
  error: 'RuntimeError: (''The detected CUDA version (%s) mismatches the version that was used to compilePyTorch (%s). Please make sure to use the same CUDA versions.'', ''12.6'', ''13.0'')'
  seconds: 10
  peak_memory_mb: 567
  date: '2026-12-26'
- package: tiny-torch
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.4.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 81.0.0, numpy: 2.5.5, source: 4504f7139305dfda6d7fd02e2db8151157604cbb636e82748ed3686a340fd5bb, wheel: 3de2d59a90d93ca0296b526e1aee8193fef75b97667ca7d22ca964d37df9d248}
  seconds: 50
  peak_memory_mb: 985
  date: '2026-12-26'
- package: tiny-torch
  version: '1.0'
  result: failed
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.13.0
  torch_cuda: '13.0'
  compiler: '9'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 9.5.0, libstdcxx: 16.2.0, cuda-cccl: 13.0.85, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: 4504f7139305dfda6d7fd02e2db8151157604cbb636e82748ed3686a340fd5bb}
  forced: [torch-host-compiler]
  cause: host-compiler-too-old
  error: 'g++: error: unrecognized command line option ''-std=c++20''; did you mean ''-std=c++2a''?'
  seconds: 17
  peak_memory_mb: 523
  date: '2026-12-26'
