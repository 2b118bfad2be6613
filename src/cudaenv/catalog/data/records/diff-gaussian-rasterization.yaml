# Written by `cudaenv matrix`. Don't edit it.
- package: diff-gaussian-rasterization
  version: '0'
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 8064f52ca233942bdec2d1a1451c026deedd320b, wheel: 2fe3c2ea36600a2e1b31f532f461231d31266d9389bcebc90fd3248364c7126d}
  seconds: 244
  peak_memory_mb: 2706
  date: '2026-12-27'
  ran_on: NVIDIA H100 80GB HBM3
- package: diff-gaussian-rasterization
  version: 0.0.0
  result: ran
  platform: linux-64
  archs: ['9.0']
  cuda: '13.0'
  torch: 2.11.0
  torch_cuda: '13.0'
  compiler: '13'
  python: '3.12'
  exact: {nvcc: 13.0.88, gcc: 13.3.0, python: 3.12.3, setuptools: 81.0.0, numpy: 2.5.2, toolchain: system, source: 59f5f77e3ddbac3ed9db93ec2cfe99ed6c5d121d, wheel: e6b084b985a11a498e8f681b208f7eaf37c90f3c0c40fc8933a94df6e3ed9e80}
  seconds: 175
  peak_memory_mb: 2706
  date: '2026-12-27'
  ran_on: NVIDIA H200
