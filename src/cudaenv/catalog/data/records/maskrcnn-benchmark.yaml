# Written by `cudaenv matrix`. Don't edit it.
- package: maskrcnn-benchmark
  version: '0.1'
  result: ran
  platform: linux-64
  archs: ['9.0', '12.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 57eec25b75144d9fb1a6857f32553e1574177daf, wheel: 786137722fc20becc4d683724f71334a17af9ef4726f7f126ccf60127620f7f1}
  cures: [thc-header, at-check, dispatch-on-type]
  seconds: 662
  peak_memory_mb: 1549
  date: '2026-12-27'
  ran_on: NVIDIA H100 80GB HBM3
