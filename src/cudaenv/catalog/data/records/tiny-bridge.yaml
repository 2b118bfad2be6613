# Written by `cudaenv matrix`. Don't edit it.
- package: tiny-bridge
  version: '1.0'
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '12.1'
  torch: 2.2.2
  torch_cuda: '12.1'
  compiler: '11'
  python: '3.12'
  exact: {nvcc: 12.1.105, gcc: 11.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.1.109, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 1.26.4, source: fc4e335de57760a263246c1f74cf7433683bd3f73f78d75d54ac2720b8b2e8b3, wheel: 9d5b00648254e8d61a9fb2ff023969e6293aae2da944308b353572cb37609c52}
  seconds: 5
  peak_memory_mb: 352
  date: '2026-12-26'
- package: tiny-bridge
  version: '1.0'
  result: failed
  platform: linux-64
  archs: ['9.0']
  cuda: '12.1'
  torch: 2.2.2
  torch_cuda: '12.1'
  compiler: '11'
  python: '3.12'
  exact: {nvcc: 12.1.105, gcc: 11.4.0, libstdcxx: 16.2.0, cuda-cccl: 12.1.109, python: 3.12.15, cmake: 4.4.4, setuptools: 84.2.1, numpy: 2.5.5, source: fc4e335de57760a263246c1f74cf7433683bd3f73f78d75d54ac2720b8b2e8b3}
  forced: [numpy-2]
  cause: numpy-abi
  error: 'RuntimeError: Numpy is not available'
  seconds: 5
  peak_memory_mb: 347
  date: '2026-12-26'
