# Written by cudaenv. Commit it, and change it with `cudaenv lock`.
version: 1
request:
  gpu:
  - rtx5090
  pkg:
  - gsplat
  torch: '2.11'
  cuda: '13.0'
  python: '3.12'
  gcc: '13'
plan:
  platform: linux-64
  archs:
  - '12.0'
  cuda: '13.0'
  compiler:
    name: gcc
    version: '13'
  cccl: 3.0.1
  python: '3.12'
  torch:
    version: 2.11.0
    cuda: '13.0'
    index: pypi
    cxx_standard: 17
    cxx11_abi: true
  min_driver: 580.65.06
  packages:
  - name: gsplat
    version: 1.5.3
    known: true
    settings:
      requirements:
      - packaging
  settings:
    nvcc_flags:
    - -static-global-template-stub=false
conda:
- name: _openmp_mutex
  version: '4.5'
  build: 20_gnu
  build_number: 20
  channel: conda-forge
  subdir: linux-64
  file: _openmp_mutex-4.5-20_gnu.conda
  sha256: 1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
  size: 28948
  md5: a9f577daf3de00bca7c3c76c0ecbd1de
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgomp >=7.5.0
- name: binutils
  version: 2.46.1
  build: default_h4852527_103
  build_number: 103
  channel: conda-forge
  subdir: linux-64
  file: binutils-2.46.1-default_h4852527_103.conda
  sha256: 1198587b78b20fa00ee397d4ea1bdb5098b08100c08ad7b3e6d10912cd487466
  size: 35373
  md5: 3624cc8224aec1c58079dad844d354a2
  depends:
  - binutils_impl_linux-64 >=2.46.1,<2.46.2.0a0
- name: binutils_impl_linux-64
  version: 2.46.1
  build: default_hfdba357_103
  build_number: 103
  channel: conda-forge
  subdir: linux-64
  file: binutils_impl_linux-64-2.46.1-default_hfdba357_103.conda
  sha256: 98f9ddc6dc5d56a824b7eaea5bab6ad4bb47642288fc70d6b1b4024ac39d5595
  size: 3706604
  md5: e86f9dc615d7533c5be8b15b3a1dee8d
  depends:
  - ld_impl_linux-64 2.46.1 default_hbd61a6d_103
  - sysroot_linux-64
  - zstd >=1.5.7,<1.6.0a0
- name: bzip2
  version: 1.0.8
  build: hda65f42_10
  build_number: 10
  channel: conda-forge
  subdir: linux-64
  file: bzip2-1.0.8-hda65f42_10.conda
  sha256: 1a0d382c515ebf55f8ee1f38c8b81bc95af5c2acc42ad53b66bc5df932032f96
  size: 257808
  md5: e675fabcf81499adc7edf58124fb1e01
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=14
- name: c-ares
  version: 1.34.8
  build: hebe6cf0_2
  build_number: 2
  channel: conda-forge
  subdir: linux-64
  file: c-ares-1.34.8-hebe6cf0_2.conda
  sha256: 9c37cc233238adf366ea75b0e845662a5be07ceadf62e458183516369340274b
  size: 228700
  md5: 3ad2b403be8fc5612b9159e2ce621f69
  depends:
  - libgcc >=15
  - __glibc >=2.17,<3.0.a0
- name: ca-certificates
  version: 2026.10.18
  build: hbd8a1cb_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: ca-certificates-2026.10.18-hbd8a1cb_0.conda
  sha256: d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
  size: 129191
  md5: f9f6a9cf041f31438b034dac016e6429
  noarch: generic
  depends:
  - __unix
- name: ccache
  version: '4.14'
  build: h420ae53_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: ccache-4.14-h420ae53_0.conda
  sha256: adace394e3f21541d1740b64f8f683cb6f6b9693fe419f49d4460a076090675d
  size: 877231
  md5: 4a06ca30c8f0c68207c1ab0f25efef03
  depends:
  - __glibc >=2.17,<3.0.a0
  - libstdcxx >=15
  - libgcc >=15
  - xxhash >=0.8.3,<0.8.4.0a0
  - libhiredis >=1.3.0,<1.4.0a0
  - zstd >=1.5.7,<1.6.0a0
- name: cmake
  version: 4.4.4
  build: hff7ac6b_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cmake-4.4.4-hff7ac6b_0.conda
  sha256: 1c04749bc4a45d5712ba81d7bf38204f6f3a53803b8c223571e7a0a1e1dbbebf
  size: 26080138
  md5: f58ffc242c3ecbf9753d1f7dc6b91276
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=15
  - libstdcxx >=15
  - ncurses >=6.6,<7.0a0
  - libexpat >=2.8.5,<3.0a0
  - libcurl >=8.22.0,<9.0a0
  - rhash >=1.4.6,<2.0a0
  - liblzma >=5.8.3,<6.0a0
  - libzlib >=1.3.2,<2.0a0
  - zstd >=1.5.7,<1.6.0a0
  - libuv >=1.52.1,<2.0a0
  - bzip2 >=1.0.8,<2.0a0
- name: conda-gcc-specs
  version: 13.4.0
  build: h109b0d3_18
  build_number: 18
  channel: conda-forge
  subdir: linux-64
  file: conda-gcc-specs-13.4.0-h109b0d3_18.conda
  sha256: c941e26b0898c85e5b4fdbc08d55f5b57d30a7008fcabe3a701f9ba008b79e45
  size: 31538
  md5: fa7ecb1bad14085f74246ebcca368fec
  depends:
  - gcc_impl_linux-64 >=13.4.0,<13.4.1.0a0
- name: cuda-cccl_linux-64
  version: 13.0.85
  build: ha770c72_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: cuda-cccl_linux-64-13.0.85-ha770c72_0.conda
  sha256: a6e372858d440e3adcea6902a013f9e5df5794ac414532bf21340919565406fc
  size: 1143068
  md5: 9cdd4053158422e3ef9d7a3feb31e40d
  noarch: generic
  depends:
  - cuda-version >=13.0,<13.1.0a0
- name: cuda-crt-dev_linux-64
  version: 13.0.88
  build: ha770c72_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: cuda-crt-dev_linux-64-13.0.88-ha770c72_0.conda
  sha256: dff9f97d3c8f47e1e4b6d486401d11a2d8aa9474a07adbd177b042a8cb640e1f
  size: 95746
  md5: 99dddaab1ca61632434f37079fce52e9
  noarch: generic
  depends:
  - cuda-version >=13.0,<13.1.0a0
- name: cuda-crt-tools
  version: 13.0.88
  build: ha770c72_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-crt-tools-13.0.88-ha770c72_0.conda
  sha256: c7fc9f3c3f0c51678dc92b1caa46dbce35a1dc6e6176771f0a87272a22a35256
  size: 29931
  md5: d72c22960bc7ec9144bedaeb6138a261
  depends:
  - cuda-version >=13.0,<13.1.0a0
- name: cuda-cudart
  version: 13.0.96
  build: hecca717_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-cudart-13.0.96-hecca717_0.conda
  sha256: 22f6466441812649da65ef47792854e9552e566d7ac6c3682d81dbb480de529c
  size: 24027
  md5: b585052893126ed45c015bcab43ff12a
  depends:
  - __glibc >=2.17,<3.0.a0
  - cuda-cudart_linux-64 13.0.96 h376f20c_0
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=14
  - libstdcxx >=14
- name: cuda-cudart-dev
  version: 13.0.96
  build: hecca717_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-cudart-dev-13.0.96-hecca717_0.conda
  sha256: 5af0357651051bc0a308eb007955d928dd6d6a5aafdc96e2868526fc2c87bda8
  size: 24515
  md5: 5e325914e6b2ed97a412e54755268217
  depends:
  - __glibc >=2.17,<3.0.a0
  - cuda-cudart 13.0.96 hecca717_0
  - cuda-cudart-dev_linux-64 13.0.96 h376f20c_0
  - cuda-cudart-static 13.0.96 hecca717_0
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=14
  - libstdcxx >=14
- name: cuda-cudart-dev_linux-64
  version: 13.0.96
  build: h376f20c_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: cuda-cudart-dev_linux-64-13.0.96-h376f20c_0.conda
  sha256: 9730992d8a9696cb740420a40340e8ae142e26ec42e0cb3a74c6bfb9f3d43d75
  size: 385615
  md5: 452f0e77df30da17b08e3295ef279df2
  noarch: generic
  depends:
  - cuda-cccl_linux-64
  - cuda-cudart-static_linux-64
  - cuda-cudart_linux-64
  - cuda-version >=13.0,<13.1.0a0
- name: cuda-cudart-static
  version: 13.0.96
  build: hecca717_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-cudart-static-13.0.96-hecca717_0.conda
  sha256: c158fb5fdb660181e480d50dcc9df40febeb313a9bbed71954093305373994ba
  size: 24031
  md5: 36d04d463e960a0273fdb788c11b87e4
  depends:
  - __glibc >=2.17,<3.0.a0
  - cuda-cudart-static_linux-64 13.0.96 h376f20c_0
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=14
  - libstdcxx >=14
- name: cuda-cudart-static_linux-64
  version: 13.0.96
  build: h376f20c_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: cuda-cudart-static_linux-64-13.0.96-h376f20c_0.conda
  sha256: b1b626540ff0e19f15036433f9c64aad5cc37b503e0cc7cbd4abeef678db63ab
  size: 1077227
  md5: 3317a47036e9e0c31462454635c50457
  noarch: generic
  depends:
  - cuda-version >=13.0,<13.1.0a0
- name: cuda-cudart_linux-64
  version: 13.0.96
  build: h376f20c_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: cuda-cudart_linux-64-13.0.96-h376f20c_0.conda
  sha256: a24fc5d9d229328c4165c1e08a53717a804b70832ef5365ed3071c7e8ef2d72f
  size: 185278
  md5: c4bbc81db4cf35b6766436f2d774ead5
  noarch: generic
  depends:
  - cuda-version >=13.0,<13.1.0a0
- name: cuda-cuobjdump
  version: 13.0.85
  build: hffce074_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-cuobjdump-13.0.85-hffce074_0.conda
  sha256: 88053a4b9e33d32be79f772ad290d3fe1d2a0d100814064e924d86cb8ccb298d
  size: 273310
  md5: e497e1e8686d5b36bbe13520d0ace4a7
  depends:
  - __glibc >=2.17,<3.0.a0
  - cuda-nvdisasm
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=14
  - libstdcxx >=14
- name: cuda-driver-dev
  version: 13.0.96
  build: hecca717_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-driver-dev-13.0.96-hecca717_0.conda
  sha256: cab052b146359daf545eb47e859744fd37e3164f261183e66bfc990350c16ba2
  size: 23878
  md5: ae16c85a4cfea7192ee1b323f47fb180
  depends:
  - __glibc >=2.17,<3.0.a0
  - cuda-driver-dev_linux-64
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=14
  - libstdcxx >=14
- name: cuda-driver-dev_linux-64
  version: 13.0.96
  build: h376f20c_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: cuda-driver-dev_linux-64-13.0.96-h376f20c_0.conda
  sha256: 00baf846f6e109df717f8b1602118ad1c46e3ba9b1864d676e420e3544d416ac
  size: 38400
  md5: f44904debd095f95ad8e523f7d26eff9
  noarch: generic
  depends:
  - cuda-version >=13.0,<13.1.0a0
- name: cuda-nvcc-dev_linux-64
  version: 13.0.88
  build: he91c749_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: cuda-nvcc-dev_linux-64-13.0.88-he91c749_0.conda
  sha256: 9da527d5f0f4aa801d087def466deecec166fe89713aaccb94ef6dc392fcb912
  size: 28946
  md5: 592146b39bcd34626389655523d8d39f
  noarch: generic
  depends:
  - cuda-crt-dev_linux-64 13.0.88 ha770c72_0
  - cuda-nvvm-dev_linux-64 13.0.88 ha770c72_0
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=6
  - libnvptxcompiler-dev_linux-64 13.0.88 ha770c72_0
- name: cuda-nvcc-impl
  version: 13.0.88
  build: h85509e4_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-nvcc-impl-13.0.88-h85509e4_0.conda
  sha256: 259e1ae6a7729ef77b515e9a491f9f820ef0db1837b43f7156c58161fdb451ed
  size: 28077
  md5: 5eafe62a4236322ca351653d3dadab20
  depends:
  - cuda-cudart >=13.0.88,<14.0a0
  - cuda-cudart-dev
  - cuda-nvcc-dev_linux-64 13.0.88 he91c749_0
  - cuda-nvcc-tools 13.0.88 he02047a_0
  - cuda-nvvm-impl 13.0.88 h4bc722e_0
  - cuda-version >=13.0,<13.1.0a0
  - libnvptxcompiler-dev 13.0.88 ha770c72_0
- name: cuda-nvcc-tools
  version: 13.0.88
  build: he02047a_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-nvcc-tools-13.0.88-he02047a_0.conda
  sha256: b9cd738b3bb8eeba112c423acc3a922a6526ed6b7c72d1857cf3ade55073dc76
  size: 28824961
  md5: 994f869d05c03cc1b5a9fc9911183a62
  depends:
  - __glibc >=2.17,<3.0.a0
  - cuda-crt-tools 13.0.88 ha770c72_0
  - cuda-nvvm-tools 13.0.88 h4bc722e_0
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=12
  - libstdcxx >=12
- name: cuda-nvdisasm
  version: 13.0.85
  build: hffce074_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-nvdisasm-13.0.85-hffce074_0.conda
  sha256: 92f611113585e50fa3277b1f307c13371bae73d51c72581c3464845722f640ef
  size: 4170893
  md5: 72fbc2f2b9d6932436df42ed750a8977
  depends:
  - __glibc >=2.17,<3.0.a0
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=14
  - libstdcxx >=14
- name: cuda-nvvm-dev_linux-64
  version: 13.0.88
  build: ha770c72_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: cuda-nvvm-dev_linux-64-13.0.88-ha770c72_0.conda
  sha256: 65b4851cf4ad2fc906875d70ce85faf612d26fc0bb7dfe4266e5cc84994eab23
  size: 27954
  md5: 155fa228684274e8fe1227186a04d7f2
  noarch: generic
  depends:
  - cuda-version >=13.0,<13.1.0a0
- name: cuda-nvvm-impl
  version: 13.0.88
  build: h4bc722e_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-nvvm-impl-13.0.88-h4bc722e_0.conda
  sha256: 1972fd15941a0f33c59e1f6b93045945cb1678b6efa0f8101c1cb24112093af5
  size: 21662718
  md5: bd78fee8953411bfe1e70b184756fa42
  depends:
  - __glibc >=2.17,<3.0.a0
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=12
- name: cuda-nvvm-tools
  version: 13.0.88
  build: h4bc722e_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-nvvm-tools-13.0.88-h4bc722e_0.conda
  sha256: 248e9c7df5fe8aebe403dadc3ae79ae710d518d760ea9c0e9714c3b5e21800a5
  size: 24519392
  md5: 07a6762db5ed5ff0887a24ad1675375b
  depends:
  - __glibc >=2.17,<3.0.a0
  - cuda-version >=13.0,<13.1.0a0
  - libgcc >=12
- name: cuda-profiler-api
  version: 13.0.85
  build: h7938cbb_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: cuda-profiler-api-13.0.85-h7938cbb_0.conda
  sha256: 7a364343eb7684421776706c7c76b0fdeb80968ea7fec89d8bc2b096ea279d56
  size: 24264
  md5: 75b368c712f1d054c22990f6e8afec50
  depends:
  - cuda-cudart-dev
  - cuda-version >=13.0,<13.1.0a0
- name: cuda-version
  version: '13.0'
  build: hc7b4dd1_3
  build_number: 3
  channel: conda-forge
  subdir: noarch
  file: cuda-version-13.0-hc7b4dd1_3.conda
  sha256: b0511bf95bf784096866c8add22afe365ff534c5d87f033119653d6d3c57d4bc
  size: 21542
  md5: 2f875735837c072c78894980f96c50df
  noarch: generic
- name: gcc
  version: 13.4.0
  build: h0dff253_18
  build_number: 18
  channel: conda-forge
  subdir: linux-64
  file: gcc-13.4.0-h0dff253_18.conda
  sha256: 3eaad231033739335f2b0dfebd000b2203891f198082d774a6fe8f3cbef6a81c
  size: 29388
  md5: 39a519bbdc9c56d4790d7f15f2da4cd7
  depends:
  - conda-gcc-specs
  - gcc_impl_linux-64 13.4.0 he2fa53e_18
- name: gcc_impl_linux-64
  version: 13.4.0
  build: he2fa53e_18
  build_number: 18
  channel: conda-forge
  subdir: linux-64
  file: gcc_impl_linux-64-13.4.0-he2fa53e_18.conda
  sha256: a72fc88869a522547c33aa80f8e9ab9a925636f074c3688be561b36a30504dd0
  size: 70043430
  md5: 1a034b3bff9d06e2858ad7afbc3089f4
  depends:
  - binutils_impl_linux-64 >=2.45
  - libgcc >=13.4.0
  - libgcc-devel_linux-64 13.4.0 hd1d28cc_118
  - libgomp >=13.4.0
  - libsanitizer 13.4.0 h2a15e64_18
  - libstdcxx >=13.4.0
  - libstdcxx-devel_linux-64 13.4.0 h6963c3b_118
  - sysroot_linux-64
- name: gxx
  version: 13.4.0
  build: h76987e4_18
  build_number: 18
  channel: conda-forge
  subdir: linux-64
  file: gxx-13.4.0-h76987e4_18.conda
  sha256: 8c876de9409991e197eb6d723fc502a88012f60da38612166c403794392edc74
  size: 28838
  md5: 7713811d62bfe17c9ba66136ce9abd01
  depends:
  - gcc 13.4.0 h0dff253_18
  - gxx_impl_linux-64 13.4.0 h6a38259_18
- name: gxx_impl_linux-64
  version: 13.4.0
  build: h6a38259_18
  build_number: 18
  channel: conda-forge
  subdir: linux-64
  file: gxx_impl_linux-64-13.4.0-h6a38259_18.conda
  sha256: 95676e274926fe9081205661db1a87169d9cf487bdb17072a63c1d907dfe7f8f
  size: 13997423
  md5: 39904d74f923c52a10700e5804920932
  depends:
  - gcc_impl_linux-64 13.4.0 he2fa53e_18
  - libstdcxx-devel_linux-64 13.4.0 h6963c3b_118
  - sysroot_linux-64
  - tzdata
- name: icu
  version: '78.3'
  build: py310h44b86e0_2
  build_number: 2
  channel: conda-forge
  subdir: linux-64
  file: icu-78.3-py310h44b86e0_2.conda
  sha256: 9f07834f0c546ab14d885ce0366285f61f44e326c0edd1fc63b8294e113ae432
  size: 14459115
  md5: 72a381cbad04f24b1c2a43ef707f45b4
  depends:
  - __glibc >=2.17,<3.0.a0
  - libstdcxx >=14
  - libgcc >=14
- name: kernel-headers_linux-64
  version: 4.18.0
  build: he073ed8_9
  build_number: 9
  channel: conda-forge
  subdir: noarch
  file: kernel-headers_linux-64-4.18.0-he073ed8_9.conda
  sha256: 41557eeadf641de6aeae49486cef30d02a6912d8da98585d687894afd65b356a
  size: 1278712
  md5: 86d9cba083cd041bfbf242a01a7a1999
  noarch: generic
- name: keyutils
  version: 1.6.3
  build: h7cc23a3_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: keyutils-1.6.3-h7cc23a3_1.conda
  sha256: dd053c96dcb0dcfd59422aefea9d2fe937a190167f34fba7893ec1e10a7e8963
  size: 135295
  md5: ba55d1b89fd7775e67de8291029b4059
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=15
- name: krb5
  version: 1.22.2
  build: hbc21106_2
  build_number: 2
  channel: conda-forge
  subdir: linux-64
  file: krb5-1.22.2-hbc21106_2.conda
  sha256: 2a5c38c85e63df84c4e69ee71439841ce570d259ae3060627bb9a49a938d66f4
  size: 1394333
  md5: 53318d715316929a574f83591308b1f8
  depends:
  - __glibc >=2.17,<3.0.a0
  - keyutils >=1.6.3,<2.0a0
  - libedit >=3.1.20250104,<3.2.0a0
  - libedit >=3.1.20250104,<4.0a0
  - libgcc >=15
  - libstdcxx >=15
  - openssl >=3.5.7,<4.0a0
- name: ld_impl_linux-64
  version: 2.46.1
  build: default_hbd61a6d_103
  build_number: 103
  channel: conda-forge
  subdir: linux-64
  file: ld_impl_linux-64-2.46.1-default_hbd61a6d_103.conda
  sha256: 901649b1edbe841fd4ee7e2d491a05184ed540eb01cdae506872f344babc1d28
  size: 742109
  md5: 2362c70e7e79827c32db35547d9c179b
  depends:
  - __glibc >=2.17,<3.0.a0
  - zstd >=1.5.7,<1.6.0a0
- name: libcurl
  version: 8.23.0
  build: ha042cf0_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: libcurl-8.23.0-ha042cf0_0.conda
  sha256: d2db14d80efb4f2e76e76561c633f1767f7543987f2bcb54a067a9d264d432ab
  size: 505683
  md5: 0ad16151226df493aed967f0efce0e80
  depends:
  - __glibc >=2.17,<3.0.a0
  - krb5 >=1.22.2,<1.23.0a0
  - libgcc >=15
  - libnghttp2 >=1.68.1,<2.0a0
  - libpsl >=0.23.1,<0.24.0a0
  - libssh2 >=1.11.1,<2.0a0
  - libzlib >=1.3.2,<2.0a0
  - openssl >=3.5.9,<4.0a0
  - zstd >=1.5.7,<1.6.0a0
- name: libedit
  version: 3.1.20260512
  build: pl5321h373387f_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: libedit-3.1.20260512-pl5321h373387f_0.conda
  sha256: 45301f14f4eb66da57cfaf2d265f3eeee73f8b07e99614ee3afc5b26eea91126
  size: 135877
  md5: 27dbd7e2984b8fe48e069379636ccfdd
  depends:
  - ncurses
  - __glibc >=2.17,<3.0.a0
  - libgcc >=14
  - ncurses >=6.6,<7.0a0
- name: libev
  version: '4.33'
  build: h280c20c_3
  build_number: 3
  channel: conda-forge
  subdir: linux-64
  file: libev-4.33-h280c20c_3.conda
  sha256: e4418f68d01a6307c4431b585c71b584f40189877364e542ee87deb777f5e85b
  size: 43220
  md5: 7bc31538d6e3fb349e897353969237ec
  depends:
  - libgcc >=14
  - __glibc >=2.17,<3.0.a0
- name: libexpat
  version: 2.8.5
  build: hd2095e1_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: libexpat-2.8.5-hd2095e1_0.conda
  sha256: 6de73033a7c5f712c9c5a54124e4581e025691029835e5bceaf10a333a7e7bc0
  size: 77893
  md5: 72cfd2b95b0540247220b42f58a148d7
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=15
- name: libffi
  version: 3.7.0
  build: h81df57d_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: libffi-3.7.0-h81df57d_1.conda
  sha256: c8c7583ef063bc3c430f1d48298e5ad24f796a35c22ed5b14183325825a61106
  size: 68004
  md5: 6525a0b06aa4fd390795f0740636a9dd
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=15
- name: libgcc
  version: 16.2.0
  build: ha9f2e26_7
  build_number: 7
  channel: conda-forge
  subdir: linux-64
  file: libgcc-16.2.0-ha9f2e26_7.conda
  sha256: e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
  size: 1058444
  md5: 735629b400b70eeab21a2ba8f5b1c2ce
  depends:
  - __glibc >=2.17,<3.0.a0
  - _openmp_mutex >=4.5
- name: libgcc-devel_linux-64
  version: 13.4.0
  build: hd1d28cc_118
  build_number: 118
  channel: conda-forge
  subdir: noarch
  file: libgcc-devel_linux-64-13.4.0-hd1d28cc_118.conda
  sha256: 2f4150691400ec130ffebca96f375224ed47e062f3ab4adecec4acd79463357b
  size: 2844236
  md5: 1012081c5cc2806ba38bf580ca5aa3f5
  noarch: generic
  depends:
  - __unix
- name: libgomp
  version: 16.2.0
  build: he0feb66_7
  build_number: 7
  channel: conda-forge
  subdir: linux-64
  file: libgomp-16.2.0-he0feb66_7.conda
  sha256: 92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
  size: 640566
  md5: d904c7ddd95e026254b4b80808ee9e12
  depends:
  - __glibc >=2.17,<3.0.a0
- name: libhiredis
  version: 1.3.0
  build: h5888daf_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: libhiredis-1.3.0-h5888daf_1.conda
  sha256: 5638e321719590b00826d218431d5028d1a22a76f281532ce621d9a40d5e0f42
  size: 140759
  md5: aa342fcf3bc583660dbfdb2eae6be48e
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=13
  - libstdcxx >=13
- name: liblzma
  version: 5.8.3
  build: hb03c661_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: liblzma-5.8.3-hb03c661_1.conda
  sha256: 9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab
  size: 112995
  md5: 1390b7c5ac0b1d8e447bc5efa6d3c8c2
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=14
- name: libnghttp2
  version: 1.68.1
  build: h74cf4be_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: libnghttp2-1.68.1-h74cf4be_1.conda
  sha256: 11a2f54a6f391e25738bce0023e6ef499600147bbcf21c1fa69d2e251b03cc6a
  size: 649974
  md5: 75d211f04ac87506f1f43420712a69fe
  depends:
  - __glibc >=2.17,<3.0.a0
  - c-ares >=1.34.8,<2.0a0
  - libev >=4.33,<4.34.0a0
  - libev >=4.33,<5.0a0
  - libgcc >=15
  - libstdcxx >=15
  - libzlib >=1.3.2,<2.0a0
  - openssl >=3.5.7,<4.0a0
- name: libnsl
  version: 2.0.1
  build: hb9d3cd8_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: libnsl-2.0.1-hb9d3cd8_1.conda
  sha256: 927fe72b054277cde6cb82597d0fcf6baf127dcbce2e0a9d8925a68f1265eef5
  size: 33731
  md5: d864d34357c3b65a4b731f78c0801dc4
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=13
- name: libnvptxcompiler-dev
  version: 13.0.88
  build: ha770c72_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: libnvptxcompiler-dev-13.0.88-ha770c72_0.conda
  sha256: 23990b93978cc18a316e31fe71f7a8bf5e1c54d561c73cad36a583aaef510b44
  size: 27918
  md5: 60fe2b4386aa893d66dea5b01326b3a6
  depends:
  - cuda-version >=13.0,<13.1.0a0
  - libnvptxcompiler-dev_linux-64 13.0.88 ha770c72_0
- name: libnvptxcompiler-dev_linux-64
  version: 13.0.88
  build: ha770c72_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: libnvptxcompiler-dev_linux-64-13.0.88-ha770c72_0.conda
  sha256: fa318fe80e61e698db006103e6daaf1b8318db1974f332df8c8e2b698f987cfc
  size: 15040180
  md5: d9b0c4f42d730faf187ea126e075fe5f
  noarch: generic
  depends:
  - cuda-version >=13.0,<13.1.0a0
- name: libpsl
  version: 0.23.1
  build: hd9e3e90_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: libpsl-0.23.1-hd9e3e90_1.conda
  sha256: 09e8effdc89bc5d021349318d32b85594f5b8d8e3ab8f90a85b81f8fe695a566
  size: 72519
  md5: 77be60417aa572afcb48cbe0f967401d
  depends:
  - libstdcxx >=15
  - libgcc >=15
  - __glibc >=2.17,<3.0.a0
  - icu >=78.3,<79.0a0
- name: libpython
  version: 3.12.15
  build: ha57cdbe_2_cpython
  build_number: 2
  channel: conda-forge
  subdir: linux-64
  file: libpython-3.12.15-ha57cdbe_2_cpython.conda
  sha256: 37017ac4a784c50f1fc73c7b0eb090c7f29f4541c9014c4b4e10daa275488fdd
  size: 8775924
  md5: fe256863f652549334a81a8e49fdf097
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=15
- name: libsanitizer
  version: 13.4.0
  build: h2a15e64_18
  build_number: 18
  channel: conda-forge
  subdir: linux-64
  file: libsanitizer-13.4.0-h2a15e64_18.conda
  sha256: 019d5635f8b546e70886740a255f0ad92f777a990d504d7bb945539b16dbaee1
  size: 6591860
  md5: d4cccd80dee79958aa4581987d8f375d
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=13.4.0
  - libstdcxx >=13.4.0
- name: libsqlite
  version: 3.54.1
  build: h13e7031_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: libsqlite-3.54.1-h13e7031_0.conda
  sha256: 07b3c98282022f05781122d073f84e944bfb4299946e8457ece3ce6c384ff78e
  size: 983668
  md5: 8f15f0ec9b69344df5c3bb5cce1751a1
  depends:
  - __glibc >=2.17,<3.0.a0
  - icu >=78.3,<79.0a0
  - libgcc >=15
  - libzlib >=1.3.2,<2.0a0
- name: libssh2
  version: 1.11.1
  build: h6154650_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: libssh2-1.11.1-h6154650_1.conda
  sha256: 7e463000fa1cba3f3a6597b776f6ab301d425a96e3bc20d0d9d76a3b9f237aa3
  size: 306045
  md5: 5c526561e1d2a2e071941174eae84557
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=14
  - libzlib >=1.3.2,<2.0a0
  - openssl >=3.5.7,<4.0a0
- name: libstdcxx
  version: 16.2.0
  build: h934c35e_7
  build_number: 7
  channel: conda-forge
  subdir: linux-64
  file: libstdcxx-16.2.0-h934c35e_7.conda
  sha256: fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
  size: 6615436
  md5: 9b6707e0caca917fa6ea9ee473f37a5d
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc 16.2.0 ha9f2e26_7
- name: libstdcxx-devel_linux-64
  version: 13.4.0
  build: h6963c3b_118
  build_number: 118
  channel: conda-forge
  subdir: noarch
  file: libstdcxx-devel_linux-64-13.4.0-h6963c3b_118.conda
  sha256: 29477fff696ba73c22dbb958835d0c9d6d78bac8df8fabe29b9508c4ada3e6b3
  size: 19902036
  md5: 2aa85201a0eed4ea8eb47aed81e2cbbe
  noarch: generic
  depends:
  - __unix
- name: libuuid
  version: 2.42.4
  build: hcfc3c73_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: libuuid-2.42.4-hcfc3c73_0.conda
  sha256: f34b8d1de9a2bf62476d8608057d9b8a918d97444236dc53a47128f2fae79041
  size: 34442
  md5: 54a948337e66706380ff24d6b5fde63f
  depends:
  - libgcc >=15
  - __glibc >=2.17,<3.0.a0
- name: libuv
  version: 1.52.1
  build: h280c20c_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: libuv-1.52.1-h280c20c_1.conda
  sha256: 67761d0206f84140047a367eaf9befe03a7e157a29ee25aee0047b40801cc6b6
  size: 420040
  md5: 01c4ed87826af55996768af6dbc936b4
  depends:
  - libgcc >=14
  - __glibc >=2.17,<3.0.a0
- name: libxcrypt
  version: 4.4.38
  build: h280c20c_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: libxcrypt-4.4.38-h280c20c_0.conda
  sha256: f7e9292dd219a6435bbb1223da9586c3e70d66d169c5a92f08db3f2127df04e9
  size: 101957
  md5: f7a7ff5a6ab331e037abd34f379a631d
  depends:
  - libgcc >=14
  - __glibc >=2.17,<3.0.a0
- name: libzlib
  version: 1.3.2
  build: h25fd6f3_3
  build_number: 3
  channel: conda-forge
  subdir: linux-64
  file: libzlib-1.3.2-h25fd6f3_3.conda
  sha256: eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
  size: 63713
  md5: 0de0122d9570a8ab637c6b73db268389
  depends:
  - __glibc >=2.17,<3.0.a0
- name: make
  version: 4.4.1
  build: h1114479_4
  build_number: 4
  channel: conda-forge
  subdir: linux-64
  file: make-4.4.1-h1114479_4.conda
  sha256: d6a81e5c142d7be6a992f618097351e7996f81a6295045df3f9b4f498e1066a8
  size: 553374
  md5: 538c2493de55d1fe2d90e0adc23d4948
  depends:
  - libgcc >=15
  - __glibc >=2.17,<3.0.a0
- name: ncurses
  version: '6.6'
  build: hdb14827_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: ncurses-6.6-hdb14827_1.conda
  sha256: 5d46557214ed184381dafe835b7c94a474a1c3b307a08a250b1ea4779b44ffb3
  size: 911196
  md5: ee6c0cd80a60961a1f48aa3e0b91f986
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=14
- name: ninja
  version: 1.13.2
  build: h171cf75_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: ninja-1.13.2-h171cf75_1.conda
  sha256: 2b5f2e865122f9fc0637f520a7cb22e16b9727b2db6761ee16cb5e6404412c81
  size: 186767
  md5: 2db7a395d7dc2b6ed5effaf68fb99443
  depends:
  - __glibc >=2.17,<3.0.a0
  - libstdcxx >=14
  - libgcc >=14
- name: openssl
  version: 3.6.5
  build: h781a0a9_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: openssl-3.6.5-h781a0a9_0.conda
  sha256: 9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
  size: 3195299
  md5: 5a51a2ea653f120240b1a9bf76e0aae9
  depends:
  - __glibc >=2.17,<3.0.a0
  - ca-certificates
  - libgcc >=15
- name: patchelf
  version: 0.19.2
  build: hee9eb32_0
  build_number: 0
  channel: conda-forge
  subdir: linux-64
  file: patchelf-0.19.2-hee9eb32_0.conda
  sha256: 74ba13a7cd793cae441317d1963f824b1c45f49adde34f9801b3c766986592c5
  size: 152126
  md5: 0fd1c32796736ad1b43e1445cad9a2fb
  depends:
  - libstdcxx >=15
  - libgcc >=15
  - __glibc >=2.17,<3.0.a0
- name: pip
  version: 26.2.1
  build: pyh8b19718_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: pip-26.2.1-pyh8b19718_0.conda
  sha256: c205bae42eb11b364fe3663a817cbcbc20a8ef544c6b2ff6f391013487117259
  size: 1199593
  md5: 77b6cf3b0689d9fc68561df0db9b856d
  noarch: python
  depends:
  - python >=3.10,<3.13.0a0
- name: python
  version: 3.12.15
  build: h5f976f7_2_cpython
  build_number: 2
  channel: conda-forge
  subdir: linux-64
  file: python-3.12.15-h5f976f7_2_cpython.conda
  sha256: f8a38c33f627c68e35d02cc5a11eff25eadb853791ac40bf9cc569315d25bc54
  size: 23065587
  md5: 13cef25ee4055b1fec19d35d20aadda2
  depends:
  - __glibc >=2.17,<3.0.a0
  - bzip2 >=1.0.8,<2.0a0
  - ld_impl_linux-64 >=2.36.1
  - libexpat >=2.8.5,<3.0a0
  - libffi >=3.7.0,<3.8.0a0
  - libgcc >=15
  - liblzma >=5.8.3,<6.0a0
  - libnsl >=2.0.1,<2.1.0a0
  - libpython 3.12.15 ha57cdbe_2_cpython
  - libsqlite >=3.54.0,<4.0a0
  - libuuid >=2.42.4,<3.0a0
  - libxcrypt >=4.4.38
  - libzlib >=1.3.2,<2.0a0
  - ncurses >=6.6,<7.0a0
  - openssl >=3.5.9,<4.0a0
  - readline >=8.3,<9.0a0
  - tk >=8.6.13,<8.7.0a0
  - tzdata
- name: readline
  version: '8.3'
  build: hd6e31c0_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: readline-8.3-hd6e31c0_1.conda
  sha256: 01b3fe073a66e321970d09e04b388708f8cbdca5cdfbfcb7c9eeb470ad10383d
  size: 348899
  md5: 69c01c781e7c8190bbdaf79e3848c5ca
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=15
  - ncurses >=6.6,<7.0a0
- name: rhash
  version: 1.4.6
  build: hb03c661_2
  build_number: 2
  channel: conda-forge
  subdir: linux-64
  file: rhash-1.4.6-hb03c661_2.conda
  sha256: 186a5b225077ad5f4656966da947d43307101950751ef4a239b455588756b4e1
  size: 194994
  md5: 007602d697e07c11ff9864964eba5ee3
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=14
- name: sysroot_linux-64
  version: '2.28'
  build: h4ee821c_9
  build_number: 9
  channel: conda-forge
  subdir: noarch
  file: sysroot_linux-64-2.28-h4ee821c_9.conda
  sha256: c47299fe37aebb0fcf674b3be588e67e4afb86225be4b0d452c7eb75c086b851
  size: 24008591
  md5: 13dc3adbc692664cd3beabd216434749
  noarch: generic
  depends:
  - __glibc >=2.28
  - kernel-headers_linux-64 4.18.0 he073ed8_9
  - tzdata
- name: tk
  version: 8.6.13
  build: noxft_h1df4ec4_4
  build_number: 104
  channel: conda-forge
  subdir: linux-64
  file: tk-8.6.13-noxft_h1df4ec4_4.conda
  sha256: a1a241d172c1ccab067ba245206dd048bc3c2d1b84504b53c9468e99adfc16a1
  size: 3566806
  md5: 676a2f9b1c4fcf57b70aa5c65f6c60d0
  depends:
  - libgcc >=15
  - __glibc >=2.17,<3.0.a0
  - libzlib >=1.3.2,<2.0a0
- name: tzdata
  version: 2026c
  build: h151e31d_0
  build_number: 0
  channel: conda-forge
  subdir: noarch
  file: tzdata-2026c-h151e31d_0.conda
  sha256: b928c30ddcb0e3f544c6eade8352737e6e610e263276b90232db6a578ef899d8
  size: 118849
  md5: fcb489df604d100968b737f2cb6076c6
  noarch: generic
- name: xxhash
  version: 0.8.3
  build: hec8ed23_1
  build_number: 1
  channel: conda-forge
  subdir: linux-64
  file: xxhash-0.8.3-hec8ed23_1.conda
  sha256: 540cf88e742b381244cbfdd2918cd5ed7523c1b0cc2945f3bb63620095c10e50
  size: 109364
  md5: 72ab4ea51529ec63ff010ae9fb62b02f
  depends:
  - __glibc >=2.17,<3.0.a0
  - libgcc >=14
- name: zstd
  version: 1.5.7
  build: hb78ec9c_7
  build_number: 7
  channel: conda-forge
  subdir: linux-64
  file: zstd-1.5.7-hb78ec9c_7.conda
  sha256: 47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
  size: 601301
  md5: aa459086047c0e5e27023ab19f8cb86a
  depends:
  - __glibc >=2.17,<3.0.a0
  - libzlib >=1.3.2,<2.0a0
wheels:
- name: cuda-bindings
  version: 13.5.1
  index: pypi
  file: cuda_bindings-13.5.1-cp312-cp312-manylinux_2_24_x86_64.manylinux_2_28_x86_64.whl
  sha256: fb2dc7ec757658eaa49cabb6cc940fef6c52e896dfd1c26e13f34f389240e31b
- name: cuda-pathfinder
  version: 1.10.2
  index: pypi
  file: cuda_pathfinder-1.10.2-py3-none-any.whl
  sha256: 8852df4715c81592b3eda8aa51dc5c1303116507eda5f4e0250305628ae8c8af
- name: cuda-toolkit
  version: 13.0.2
  index: pypi
  file: cuda_toolkit-13.0.2-py2.py3-none-any.whl
  sha256: b198824cf2f54003f50d64ada3a0f184b42ca0846c1c94192fa269ecd97a66eb
- name: filelock
  version: 4.7.0
  index: pypi
  file: filelock-4.7.0-py3-none-any.whl
  sha256: 4683ff145006a0a568ae9ebcacedab5b7c36974ff1852beb8d24eb543b68769b
- name: fsspec
  version: 2026.9.0
  index: pypi
  file: fsspec-2026.9.0-py3-none-any.whl
  sha256: 8dd6e646e99ea382bd85f97a45e6b526a442d79423a7dc673f1e2756d05fcb5f
- name: jaxtyping
  version: 0.3.11
  index: pypi
  file: jaxtyping-0.3.11-py3-none-any.whl
  sha256: 8a4bedc4e3f963fa82df41bd13c7ebc2bad925601eb48614c65798f21329d4e3
- name: jinja2
  version: 3.1.6
  index: pypi
  file: jinja2-3.1.6-py3-none-any.whl
  sha256: 85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67
- name: markdown-it-py
  version: 4.4.0
  index: pypi
  file: markdown_it_py-4.4.0-py3-none-any.whl
  sha256: 54aabf22be5c222fb6267aa11bed4c616658c7cee1ba0dc9bd87a1e3258395ad
- name: markupsafe
  version: 3.0.4
  index: pypi
  file: markupsafe-3.0.4-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  sha256: 8e124f974786f831d6043728e38296969d3579db8896fe004682f5758e613581
- name: mdurl
  version: 0.1.2
  index: pypi
  file: mdurl-0.1.2-py3-none-any.whl
  sha256: 84008a41e51615a49fc9966191ff91509e3c40b939176e643fd50a5c2196b8f8
- name: mpmath
  version: 1.3.0
  index: pypi
  file: mpmath-1.3.0-py3-none-any.whl
  sha256: a0b2b9fe80bbcd81a6647ff13108738cfb482d481d826cc0e02f5b35e5c88d2c
- name: networkx
  version: '3.7'
  index: pypi
  file: networkx-3.7-py3-none-any.whl
  sha256: e3fd2c13a7814cee3746340d8d7f8598a67f16a58bf47fb7f8793fab6efca1b0
- name: ninja
  version: 1.13.2
  index: pypi
  file: ninja-1.13.2-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  sha256: 65a24341b5ac09fcadcc37082660be40a94174e51a937fabf6e2cae26225fa2c
- name: numpy
  version: 2.5.5
  index: pypi
  file: numpy-2.5.5-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  sha256: 704d819265e5d1064d932968e9ee85fff2103ccc78c05b878c06943ba27b8507
- name: nvidia-cublas
  version: 13.1.0.3
  index: pypi
  file: nvidia_cublas-13.1.0.3-py3-none-manylinux_2_27_x86_64.whl
  sha256: ee8722c1f0145ab246bccb9e452153b5e0515fd094c3678df50b2a0888b8b171
- name: nvidia-cuda-cupti
  version: 13.0.85
  index: pypi
  file: nvidia_cuda_cupti-13.0.85-py3-none-manylinux_2_25_x86_64.whl
  sha256: 4eb01c08e859bf924d222250d2e8f8b8ff6d3db4721288cf35d14252a4d933c8
- name: nvidia-cuda-nvrtc
  version: 13.0.88
  index: pypi
  file: nvidia_cuda_nvrtc-13.0.88-py3-none-manylinux2010_x86_64.manylinux_2_12_x86_64.whl
  sha256: ad9b6d2ead2435f11cbb6868809d2adeeee302e9bb94bcf0539c7a40d80e8575
- name: nvidia-cuda-runtime
  version: 13.0.96
  index: pypi
  file: nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  sha256: 7f82250d7782aa23b6cfe765ecc7db554bd3c2870c43f3d1821f1d18aebf0548
- name: nvidia-cudnn-cu13
  version: 9.19.0.56
  index: pypi
  file: nvidia_cudnn_cu13-9.19.0.56-py3-none-manylinux_2_27_x86_64.whl
  sha256: d20e1734305e9d68889a96e3f35094d733ff1f83932ebe462753973e53a572bf
- name: nvidia-cufft
  version: 12.0.0.61
  index: pypi
  file: nvidia_cufft-12.0.0.61-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  sha256: 6c44f692dce8fd5ffd3e3df134b6cdb9c2f72d99cf40b62c32dde45eea9ddad3
- name: nvidia-cufile
  version: 1.15.1.6
  index: pypi
  file: nvidia_cufile-1.15.1.6-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  sha256: 08a3ecefae5a01c7f5117351c64f17c7c62efa5fffdbe24fc7d298da19cd0b44
- name: nvidia-curand
  version: 10.4.0.35
  index: pypi
  file: nvidia_curand-10.4.0.35-py3-none-manylinux_2_27_x86_64.whl
  sha256: 1aee33a5da6e1db083fe2b90082def8915f30f3248d5896bcec36a579d941bfc
- name: nvidia-cusolver
  version: 12.0.4.66
  index: pypi
  file: nvidia_cusolver-12.0.4.66-py3-none-manylinux_2_27_x86_64.whl
  sha256: 0a759da5dea5c0ea10fd307de75cdeb59e7ea4fcb8add0924859b944babf1112
- name: nvidia-cusparse
  version: 12.6.3.3
  index: pypi
  file: nvidia_cusparse-12.6.3.3-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  sha256: 2b3c89c88d01ee0e477cb7f82ef60a11a4bcd57b6b87c33f789350b59759360b
- name: nvidia-cusparselt-cu13
  version: 0.8.0
  index: pypi
  file: nvidia_cusparselt_cu13-0.8.0-py3-none-manylinux2014_x86_64.whl
  sha256: 25e30a8a7323935d4ad0340b95a0b69926eee755767e8e0b1cf8dd85b197d3fd
- name: nvidia-nccl-cu13
  version: 2.28.9
  index: pypi
  file: nvidia_nccl_cu13-2.28.9-py3-none-manylinux_2_18_x86_64.whl
  sha256: e4553a30f34195f3fa1da02a6da3d6337d28f2003943aa0a3d247bbc25fefc42
- name: nvidia-nvjitlink
  version: 13.0.88
  index: pypi
  file: nvidia_nvjitlink-13.0.88-py3-none-manylinux2010_x86_64.manylinux_2_12_x86_64.whl
  sha256: 13a74f429e23b921c1109976abefacc69835f2f433ebd323d3946e11d804e47b
- name: nvidia-nvshmem-cu13
  version: 3.4.5
  index: pypi
  file: nvidia_nvshmem_cu13-3.4.5-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  sha256: 290f0a2ee94c9f3687a02502f3b9299a9f9fe826e6d0287ee18482e78d495b80
- name: nvidia-nvtx
  version: 13.0.85
  index: pypi
  file: nvidia_nvtx-13.0.85-py3-none-manylinux1_x86_64.manylinux_2_5_x86_64.whl
  sha256: 4936d1d6780fbe68db454f5e72a42ff64d1fd6397df9f363ae786930fd5c1cd4
- name: packaging
  version: '26.4'
  index: pypi
  file: packaging-26.4-py3-none-any.whl
  sha256: 81383611a09c1bc0b08b76e0fd5829d7c6824c65b27a6aee339da133f4233ea2
- name: pygments
  version: 2.21.1
  index: pypi
  file: pygments-2.21.1-py3-none-any.whl
  sha256: 25abec17e464ad42ce80606a0f2f9d9097c59868e168ec41f28620c1d74f15e6
- name: rich
  version: 15.0.0
  index: pypi
  file: rich-15.0.0-py3-none-any.whl
  sha256: 33bd4ef74232fb73fe9279a257718407f169c09b78a87ad3d296f548e27de0bb
- name: setuptools
  version: 81.0.0
  index: pypi
  file: setuptools-81.0.0-py3-none-any.whl
  sha256: fdd925d5c5d9f62e4b74b30d6dd7828ce236fd6ed998a08d81de62ce5a6310d6
- name: sympy
  version: 1.14.0
  index: pypi
  file: sympy-1.14.0-py3-none-any.whl
  sha256: e091cc3e99d2141a0ba2847328f5479b05d94a6635cb96148ccb3f34671bd8f5
- name: torch
  version: 2.11.0
  index: pypi
  file: torch-2.11.0-cp312-cp312-manylinux_2_28_x86_64.whl
  sha256: 0f68f4ac6d95d12e896c3b7a912b5871619542ec54d3649cf48cc1edd4dd2756
- name: triton
  version: 3.6.0
  index: pypi
  file: triton-3.6.0-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  sha256: 74caf5e34b66d9f3a429af689c1c7128daba1d8208df60e81106b115c00d6fca
- name: typing-extensions
  version: 4.16.0
  index: pypi
  file: typing_extensions-4.16.0-py3-none-any.whl
  sha256: 481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8
- name: wadler-lindig
  version: 0.1.8
  index: pypi
  file: wadler_lindig-0.1.8-py3-none-any.whl
  sha256: 8671e8c98449ae3f4e4ba720eccd63a502b3983042f8d112b49a9c6be49e8d92
- name: wheel
  version: 0.48.0
  index: pypi
  file: wheel-0.48.0-py3-none-any.whl
  sha256: 3217dcc807155e45db462d7ef2431f5ddda0d7273b700d05a67b271ceb1287ab
sources:
- name: gsplat
  version: 1.5.3
  index: pypi
  file: gsplat-1.5.3.tar.gz
  sha256: 343f080c470e891ba3c697c03bdf0952cb982d1d535fdc24adb23c2cb4fba906
  requires:
  - ninja
  - numpy
  - jaxtyping
  - rich>=12
  - torch
  - typing_extensions; python_version < "3.8"
  - black[jupyter]==22.3.0; extra == "dev"
  - isort==5.10.1; extra == "dev"
  - pylint==2.13.4; extra == "dev"
  - pytest==7.1.2; extra == "dev"
  - pytest-xdist==2.5.0; extra == "dev"
  - typeguard>=2.13.3; extra == "dev"
  - pyyaml==6.0; extra == "dev"
  - build; extra == "dev"
  - twine; extra == "dev"
  requires_python: '>=3.7'
