# Lists of versions are in order of preference.
pythons: [3.12, 3.11, 3.13, 3.10, 3.14, 3.9, 3.8]
python_dates: {3.8: 2019-10-14, 3.9: 2020-10-05, 3.10: 2021-10-04, 3.11: 2022-10-24, 3.12: 2023-10-02, 3.13: 2024-10-07, 3.14: 2025-10-07}
compilers:
  gcc: [13, 12, 11, 14, 10, 15, 9, 16, 8, 7, 6, 5]
  msvc: [19.44, 19.39, 19.29, 19.50]
# The newest compiler of each Visual Studio, for `--msvc 2022`.
visual_studios: {2017: 19.16, 2019: 19.29, 2022: 19.44, 2026: 19.50}
platforms:
  linux-64:
    compiler: gcc
    machine: x86_64
    glibc: 2.28
    cuda_target: x86_64-linux
    packages: [binutils, ccache, cmake, make, ninja, patchelf, pip]
  linux-aarch64:
    compiler: gcc
    machine: aarch64
    glibc: 2.28
    cuda_target: sbsa-linux
    packages: [binutils, ccache, cmake, make, ninja, patchelf, pip]
  win-64:
    compiler: msvc
    machine: AMD64
    packages: [cmake, ninja, pip]
# What makes a toolkit in each channel. conda-forge's `cuda-nvcc` is left out: it only adds activation
# scripts, which preset 13 GPU targets and would make `conda activate` differ from `cudaenv run`.
channels:
  conda-forge:
    toolkit: [cuda-nvcc-impl, cuda-cudart-dev, cuda-cuobjdump]
    optional: [cuda-driver-dev, cuda-profiler-api]
    libraries: [cuda-nvrtc-dev, libcublas-dev, libcusolver-dev, libcusparse-dev]
  nvidia:
    toolkit: [cuda-nvcc, cuda-cudart, cuda-cuobjdump]
    optional: [cuda-cudart-dev, cuda-cccl, cuda-thrust, cuda-driver-dev, cuda-nvtx, cuda-profiler-api]
    libraries: [cuda-libraries-dev]
# Every environment has these, so that projects which declare no build system still build.
build_requirements: [setuptools, wheel]
# An old repository gets the build tools of its day, but none from before this: they can't make an editable wheel.
oldest_build_tools: 2023-10-01
