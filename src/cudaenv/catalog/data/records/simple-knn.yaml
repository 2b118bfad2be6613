# Written by `cudaenv matrix`. Don't edit it.
- package: simple-knn
  version: '0'
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 44f764299fa305faf6ec5ebd99939e0508331503, wheel: 15cd275553585ea6f38ca05d7d4b742fd86854a4c8ea0d8e31cc58a29c250f7b}
  seconds: 222
  peak_memory_mb: 2693
  date: '2026-12-27'
  ran_on: NVIDIA H100 80GB HBM3
- package: simple-knn
  version: 1.0.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 60f461f4a56b7967e5d8045bf92f8c33f36976d0, wheel: 97f1a140206c552481dfa66711032212a6240353fd956655fa7e4da24b07d2d3}
  seconds: 158
  peak_memory_mb: 2694
  date: '2026-12-27'
  ran_on: NVIDIA H200
