# Written by cudaenv. Commit it, and change it with `cudaenv lock`.
version: 1
request:
  gpu:
  - a100
  pkg:
  - git+https://git.example.invalid/example/from-git@v1.0#subdirectory=inner
  - tiny-source
  editable:
  - ./mine
  env:
  - A=b
  torch: 2.8+cu126
plan:
  platform: linux-64
  archs:
  - '8.0'
  cuda: '12.6'
  compiler:
    name: gcc
    version: '13'
  cccl: 2.5.0
  python: '3.12'
  torch:
    version: 2.8.0
    cuda: '12.6'
    index: pytorch
    cxx_standard: 17
    cxx11_abi: true
  min_driver: 525.60.13
  packages:
  - name: from-git
    version: '1.0'
    known: false
    settings: {}
  - name: mine
    version: '1.0'
    known: false
    settings: {}
  - name: tiny-source
    version: '1.0'
    known: false
    settings: {}
  settings:
    env:
      A: b
conda:
- name: binutils
  version: '1.0'
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: binutils-1.0-0.tar.bz2
  sha256: 3727421afff2c5d5ea91c2b5faf5a7e7985e1dd27d4a36ab7cdb46198de97319
  size: 365
  md5: 21227eb01c42d890043aa0d2ae74e8d9
- name: ccache
  version: '1.0'
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: ccache-1.0-0.tar.bz2
  sha256: a9f95042ea2f880a591fc4c1e6a7e9b3c0fe059745950350c4dce2bd9b415f01
  size: 364
  md5: f8972d107541acf652a0e1f57171f055
- name: cmake
  version: '1.0'
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cmake-1.0-0.tar.bz2
  sha256: 8047e8463ba090e828841031707c98937cd7f9e3b2112efedd404b8f87832e60
  size: 369
  md5: a0cba99cacf24ab6ea788d1e3a6bae85
- name: cuda-cudart-dev
  version: 12.6.0
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-cudart-dev-12.6.0-0.tar.bz2
  sha256: 6c2583e113c4bcbad6e352789c6260fe5c1af8a7c918ef5cc29838387b57a61a
  size: 456
  md5: 147c6e4d37f828954579c8a5b4e25212
  depends:
  - cuda-version 12.6.*
- name: cuda-cuobjdump
  version: 12.6.0
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-cuobjdump-12.6.0-0.tar.bz2
  sha256: c0731871721c400c62655d0f9efe9bff1cb1756a6d0ee28a77dd9a4f25dcd6cf
  size: 390
  md5: 0460737aedd8a179fb6ba57063fbc23d
  depends:
  - cuda-version 12.6.*
- name: cuda-nvcc-impl
  version: 12.6.0
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-nvcc-impl-12.6.0-0.tar.bz2
  sha256: e37dbf4c3742712cbe09e45675902ccdb8d1828b88c45bb33e6897ea211245cd
  size: 428
  md5: 375094a7e26491c9bcfcf5ef9cd6c6b0
  depends:
  - cuda-version 12.6.*
- name: cuda-version
  version: '12.6'
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-version-12.6-0.tar.bz2
  sha256: d9724138fadf58d0879ec7537fb3c0063c70fc9c7ca888cbd4d2d68c1a40873c
  size: 375
  md5: 6814eea23dff32be74e07bc84756b97f
- name: gcc
  version: 13.1.0
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: gcc-13.1.0-0.tar.bz2
  sha256: a22a549b1cccd03b36a270008e2c4b2d01b788c97c9c75ea9f302b1cb07971ba
  size: 365
  md5: 174b62d5694915a8db7e4704a5e29807
- name: gxx
  version: 13.1.0
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: gxx-13.1.0-0.tar.bz2
  sha256: 2c7bc5df94c6fc4b4c37ac63248b3df609c7f610f1097570085eef2cf070a16d
  size: 367
  md5: d872094e6a7ced6b0f89ccbcb73707c5
- name: make
  version: '1.0'
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: make-1.0-0.tar.bz2
  sha256: a610953230460a3c2a5eaf5a165c437f01fc160a1285de39ccad6150b6505288
  size: 364
  md5: d454440e603bd200240faddd52f93cf1
- name: ninja
  version: '1.0'
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: ninja-1.0-0.tar.bz2
  sha256: 2f81a2ddf75d17abcf3dbd14e4bb3bd825e01f5df014d31afdfe31241322c74a
  size: 368
  md5: 77e99bcc5ca8c15c3daa1d2efd515ca5
- name: patchelf
  version: '1.0'
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: patchelf-1.0-0.tar.bz2
  sha256: 621afa543e160f3030b2ab72b17d5b5d5114ad2dab0dd241c66bfbd6ee7ad149
  size: 364
  md5: f1554d38a09ae0ee4444b96629182f52
- name: pip
  version: '1.0'
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: pip-1.0-0.tar.bz2
  sha256: 7cd0eebd6c290bd2c9a6858f162be019e75dc2beb4fdd6b77359009219ce0d1e
  size: 366
  md5: 63adfa576734b8d787e11635a82f2b1c
- name: python
  version: 3.12.1
  build: 0_cpython
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: python-3.12.1-0_cpython.tar.bz2
  sha256: 8c10185bbd5c566bc20b15c7d7f9d7e272da24ab03b247e489f6575b9650ab30
  size: 679
  md5: bf53ee92b39e370523597e19c8f89f63
- name: sysroot_linux-64
  version: '2.28'
  build: '0'
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: sysroot_linux-64-2.28-0.tar.bz2
  sha256: 11b4179fa3764b2062b7709600a842f62bfc816ef1cafd7949b5e7b54cbb94ae
  size: 379
  md5: 9f56d9652b8e2f98d7bd58b18eb82f3a
wheels:
- name: numpy
  version: 2.2.0
  index: pypi
  file: numpy-2.2.0-py3-none-any.whl
  sha256: e9765229f64cbfe31150c4239b5f436875476498ff18bda2193ba183f15b78fb
- name: nvidia-cusparse
  version: '1.0'
  index: pypi
  file: nvidia_cusparse-1.0-py3-none-any.whl
  sha256: 86c89767be6baf1688ecb5936783b67c688f5b00712accaa15d7ba3945c7b8b5
- name: setuptools
  version: 80.0.0
  index: pypi
  file: setuptools-80.0.0-py3-none-any.whl
  sha256: ea4a8ede9ee39f020722f59ae88cbd584baab3d785baefc9dae950ebaf4a0351
- name: tiny-backend
  version: '1.0'
  index: pypi
  file: tiny_backend-1.0-py3-none-any.whl
  sha256: 2119e434e33c70037d3ed45fd4615614c158c16e784fa44504ae679f459cb769
- name: tiny-wheel
  version: '1.0'
  index: pypi
  file: tiny_wheel-1.0-py3-none-any.whl
  sha256: 33121ff9cde9fddf2cc868f9290e5eccbec4308f36db57f2670cbcff534f229c
- name: torch
  version: 2.8.0+cu126
  index: pytorch
  file: torch-2.8.0+cu126-py3-none-manylinux_2_28_x86_64.whl
  sha256: 49ec2105737815130d13086878513fee69fdfdc3dcb7a81e60c9cbc034e6c8d5
- name: wheel
  version: 0.45.0
  index: pypi
  file: wheel-0.45.0-py3-none-any.whl
  sha256: e43ec04fc9482cc37232e008511e36b5cd6495cabe9c0f898c5bbbec96b11379
sources:
- name: from-git
  version: '1.0'
  git: https://git.example.invalid/example/from-git
  ref: v1.0
  commit: 8050e10efad20cabb55678c24f8a8a590058f1a1
  subdirectory: inner
  build_requires:
  - tiny-backend
- name: mine
  version: '1.0'
  path: ./mine
  editable: true
  build_requires:
  - tiny-backend
- name: tiny-source
  version: '1.0'
  index: pypi
  file: tiny_source-1.0.tar.gz
  sha256: b3d4436459a49ece31565be32e8930dd46e89fcf7ac4a8c54cffe3a5b64670a7
  requires:
  - tiny-wheel
  build_requires:
  - tiny-backend
