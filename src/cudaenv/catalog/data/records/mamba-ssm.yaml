# Written by `cudaenv matrix`. Don't edit it.
- package: mamba-ssm
  version: 2.3.1
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 75e6526f1cf171f8c00c6dbae29255ff55c9daa8cedb2a8e965bec83cc806970}
  cures: [cub-utilities]
  seconds: 634
  peak_memory_mb: 1399
  date: '2026-12-29'
  ran_on: NVIDIA H100 80GB HBM3
- package: mamba-ssm
  version: 2.3.2.post1
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, wheel: 7fb251294f7713c0232b44ebf8b1811c290a6690e1f0b9cd0ef9e6d46591ef42}
  cures: [cub-utilities]
  seconds: 905
  peak_memory_mb: 1394
  date: '2026-12-31'
  ran_on: NVIDIA H200
