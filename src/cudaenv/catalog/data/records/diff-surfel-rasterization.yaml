# Written by `cudaenv matrix`. Don't edit it.
- package: diff-surfel-rasterization
  version: 0.0.1
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: e0ed0207b3e0669960cfad70852200a4a5847f61, wheel: 47eb41432d7556d7a95496494ffe688f41dea636493a46d005a7e11ac5b9a249}
  seconds: 175
  peak_memory_mb: 2705
  date: '2026-12-27'
  ran_on: NVIDIA H200
