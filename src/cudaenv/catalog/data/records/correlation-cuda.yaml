# Written by `cudaenv matrix`. Don't edit it.
- package: correlation-cuda
  version: 0.0.0
  result: built
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 2e9e010c98931bc7cef3eb063b195f1e0ab470ba, wheel: 8806f2fbb35022315bbf0ddf85806a877b84d2ced5937cfe994edc4fd6093c9b}
  cures: [dispatch-on-type]
  seconds: 150
  peak_memory_mb: 1554
  date: '2026-12-27'
