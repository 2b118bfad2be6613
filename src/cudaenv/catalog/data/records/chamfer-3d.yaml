# Written by `cudaenv matrix`. Don't edit it.
- package: chamfer-3d
  version: 0.0.0
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 364c03c4ec5febc1e21068ffac362eca4a8f61d9, wheel: 7f86d077d0ecc5f8827c0491fb2b31e2fc1880ed6926ddd1152c99121ffc2baf}
  seconds: 96
  peak_memory_mb: 1460
  date: '2026-12-27'
