# One entry a torch release. `targets` are those its extension builder knows; `archs` those a build has code for.
# `python -m scripts.refresh_facts` rewrites what PyPI's wheels show, and the first clause of `source`.
index: https://download.pytorch.org/whl
releases:
- series: 1.12
  versions:
    1.12.0: {torchvision: ==0.13.0, torchaudio: ==0.12.0}
    1.12.1: {torchvision: ==0.13.1, torchaudio: ==0.12.1}
  python: [3.7, 3.10]
  cxx_standard: 14
  min_gcc: 5
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6
  builds:
  - {platforms: linux-64 win-64, cuda: 11.3, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 11.6, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6, cxx11_abi: false}
  source: PyPI's wheels of 1.12.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2022-06-28
- series: 1.13
  versions:
    1.13.0: {torchvision: ==0.14.0, torchaudio: ==0.13.0}
    1.13.1: {torchvision: ==0.14.1, torchaudio: ==0.13.1}
  python: [3.7, 3.10]
  cxx_standard: 14
  min_gcc: 5
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6
  builds:
  - {platforms: linux-64 win-64, cuda: 11.6, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 11.7, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6, pypi: true, cxx11_abi: false}
  source: PyPI's wheels of 1.13.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2022-10-28
- series: 2.0
  versions:
    2.0.0: {torchvision: ==0.15.1, torchaudio: ==2.0.1}
    2.0.1: {torchvision: ==0.15.2, torchaudio: ==2.0.2}
  python: [3.8, 3.11]
  cxx_standard: 17
  min_gcc: 5
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.9 9.0
  builds:
  - {platforms: linux-64 win-64, cuda: 11.7, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6, pypi: true, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 11.8, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: false}
  source: PyPI's wheels of 2.0.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2023-03-15
- series: 2.1
  versions:
    2.1.0: {torchvision: ==0.16.0, torchaudio: ==2.1.0}
    2.1.1: {torchvision: ==0.16.1, torchaudio: ==2.1.1}
    2.1.2: {torchvision: ==0.16.2, torchaudio: ==2.1.2}
  python: [3.8, 3.11]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0
  builds:
  - {platforms: linux-64 win-64, cuda: 11.8, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 12.1, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, pypi: true, cxx11_abi: false}
  source: PyPI's wheels of 2.1.2; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2023-10-04
- series: 2.2
  versions:
    2.2.0: {torchvision: ==0.17.0, torchaudio: ==2.2.0}
    2.2.1: {torchvision: ==0.17.1, torchaudio: ==2.2.1}
    2.2.2: {torchvision: ==0.17.2, torchaudio: ==2.2.2}
  python: [3.8, 3.12]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  builds:
  - {platforms: linux-64 win-64, cuda: 11.8, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 12.1, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, pypi: true, cxx11_abi: false}
  source: PyPI's wheels of 2.2.2; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2024-01-30
- series: 2.3
  versions:
    2.3.0: {torchvision: ==0.18.0, torchaudio: ==2.3.0}
    2.3.1: {torchvision: ==0.18.1, torchaudio: ==2.3.1}
  python: [3.8, 3.12]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  builds:
  - {platforms: linux-64 win-64, cuda: 11.8, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 12.1, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, pypi: true, cxx11_abi: false}
  source: PyPI's wheels of 2.3.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2024-04-24
- series: 2.4
  versions:
    2.4.0: {torchvision: ==0.19.0, torchaudio: ==2.4.0}
    2.4.1: {torchvision: ==0.19.1, torchaudio: ==2.4.1}
  python: [3.8, 3.12]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  builds:
  - {platforms: linux-64 win-64, cuda: 11.8, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 12.1, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, pypi: true, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 12.4, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: false}
  source: PyPI's wheels of 2.4.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2024-07-24
- series: 2.5
  versions:
    2.5.0: {torchvision: ==0.20.0, torchaudio: ==2.5.0}
    2.5.1: {torchvision: ==0.20.1, torchaudio: ==2.5.1}
  python: [3.9, 3.12]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  builds:
  - {platforms: linux-64 win-64, cuda: 11.8, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 12.1, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 12.4, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, pypi: true, cxx11_abi: false}
  source: PyPI's wheels of 2.5.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2024-10-17
- series: 2.6
  versions:
    2.6.0: {torchvision: ==0.21.0, torchaudio: ==2.6.0}
  python: [3.9, 3.13]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0
  builds:
  - {platforms: linux-64 win-64, cuda: 11.8, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 12.4, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, pypi: true, cxx11_abi: false}
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0}
  - {platforms: linux-aarch64, cuda: 12.6, archs: 9.0}
  source: PyPI's wheels of 2.6.0; builds on PyTorch's index are from its release scripts, and their GPU code is inferred
  confidence: measured
  released: 2025-01-29
- series: 2.7
  versions:
    2.7.0: {torchvision: ==0.22.0, torchaudio: ==2.7.0}
    2.7.1: {torchvision: ==0.22.1, torchaudio: ==2.7.1}
  python: [3.9, 3.13]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.1 10.1a 12.0 12.0a
  builds:
  - {platforms: linux-64 win-64, cuda: 11.8, archs: 3.7 5.0 6.0 7.0 7.5 8.0 8.6 9.0}
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, pypi: true}
  - {platforms: linux-64 win-64, cuda: 12.8, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 12.8, archs: 9.0 10.0 12.0}
  source: PyPI's wheels of 2.7.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2025-04-23
- series: 2.8
  versions:
    2.8.0: {torchvision: ==0.23.0, torchaudio: ==2.8.0}
  python: [3.9, 3.13]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.1 10.1a 10.3 10.3a 12.0 12.0a 12.1 12.1a
  builds:
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0}
  - {platforms: linux-64 win-64, cuda: 12.8, archs: 7.0 7.5 8.0 8.6 9.0 10.0 12.0, pypi: true}
  - {platforms: linux-64 win-64, cuda: 12.9, archs: 7.0 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 12.9, archs: 8.0 9.0 10.0 12.0}
  source: PyPI's wheels of 2.8.0; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2025-08-06
- series: 2.9
  versions:
    2.9.0: {torchvision: ==0.24.0, torchaudio: ==2.9.0}
    2.9.1: {torchvision: ==0.24.1, torchaudio: ==2.9.1}
  python: [3.10, 3.14]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  builds:
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0}
  - {platforms: linux-64 win-64, cuda: 12.8, archs: 7.0 7.5 8.0 8.6 9.0 10.0 12.0, pypi: true}
  - {platforms: linux-64, cuda: 12.9, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-64 win-64, cuda: 13.0, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 12.6, archs: 8.0 9.0}
  - {platforms: linux-aarch64, cuda: 12.8, archs: 8.0 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 13.0, archs: 8.0 9.0 10.0 11.0 12.0}
  source: PyPI's wheels of 2.9.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux, and cu129 is reported
  confidence: measured
  released: 2025-10-15
- series: 2.10
  versions:
    2.10.0: {torchvision: ==0.25.0, torchaudio: ==2.10.0}
  python: [3.10, 3.14]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  builds:
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0}
  - {platforms: linux-64 win-64, cuda: 12.8, archs: 7.0 7.5 8.0 8.6 9.0 10.0 12.0, pypi: true}
  - {platforms: linux-64, cuda: 12.9, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-64 win-64, cuda: 13.0, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 12.6, archs: 8.0 9.0}
  - {platforms: linux-aarch64, cuda: 12.8, archs: 8.0 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 13.0, archs: 8.0 9.0 10.0 11.0 12.0}
  source: PyPI's wheels of 2.10.0; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux, and cu129 is reported
  confidence: measured
  released: 2026-01-21
- series: 2.11
  versions:
    2.11.0: {torchvision: ==0.26.0, torchaudio: ==2.11.0}
  python: [3.10, 3.14]
  cxx_standard: 17
  min_gcc: 9
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  builds:
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0}
  - {platforms: linux-64 win-64, cuda: 12.8, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-64, cuda: 12.9, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-64 win-64, cuda: 13.0, archs: 7.5 8.0 8.6 9.0 10.0 12.0, pypi: true}
  - {platforms: linux-aarch64, cuda: 12.6, archs: 8.0 9.0}
  - {platforms: linux-aarch64, cuda: 12.8, archs: 8.0 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 12.9, archs: 8.0 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 13.0, archs: 8.0 9.0 10.0 11.0 12.0, pypi: true}
  source: PyPI's wheels of 2.11.0; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux, and cu129 is reported; torchaudio 2.11.1 imports symbols that torch has only from 2.13
  confidence: measured
  released: 2026-03-23
- series: 2.12
  versions:
    2.12.0: {torchvision: ==0.27.0, torchaudio: ==2.11.0}
    2.12.1: {torchvision: ==0.27.1, torchaudio: ==2.11.0}
  python: [3.10, 3.14]
  cxx_standard: 20
  min_gcc: 11
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  builds:
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0}
  - {platforms: linux-64 win-64, cuda: 13.0, archs: 7.5 8.0 8.6 9.0 10.0 12.0, pypi: true}
  - {platforms: linux-64 win-64, cuda: 13.2, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 12.6, archs: 8.0 9.0}
  - {platforms: linux-aarch64, cuda: 13.0, archs: 8.0 9.0 10.0 11.0 12.0, pypi: true}
  - {platforms: linux-aarch64, cuda: 13.2, archs: 8.0 8.7 9.0 10.0 11.0 12.0}
  source: PyPI's wheels of 2.12.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux; torchaudio 2.11.1 imports symbols that torch has only from 2.13
  confidence: measured
  released: 2026-05-13
- series: 2.13
  versions:
    2.13.0: {torchvision: ==0.28.0, torchaudio: '>=2.11.0'}
  python: [3.10, 3.14]
  cxx_standard: 20
  min_gcc: 11
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  builds:
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0}
  - {platforms: linux-64 win-64, cuda: 13.0, archs: 7.5 8.0 8.6 9.0 10.0 12.0, pypi: true}
  - {platforms: linux-64 win-64, cuda: 13.2, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 12.6, archs: 8.0 9.0}
  - {platforms: linux-aarch64, cuda: 13.0, archs: 8.0 9.0 10.0 11.0 12.0, pypi: true}
  - {platforms: linux-aarch64, cuda: 13.2, archs: 8.0 8.7 9.0 10.0 11.0 12.0}
  source: PyPI's wheels of 2.13.0; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2026-07-08
- series: 2.14
  versions:
    2.14.0: {torchvision: '>=0.29.0', torchaudio: '>=2.11.0'}
    2.14.1: {torchvision: '>=0.29.1', torchaudio: '>=2.11.0'}
  python: [3.10, 3.14]
  cxx_standard: 20
  min_gcc: 11
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 10.7 10.7a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  builds:
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 5.0 6.0 7.0 7.5 8.0 8.6 9.0}
  - {platforms: linux-64 win-64, cuda: 13.0, archs: 7.5 8.0 8.6 9.0 10.0 12.0, pypi: true}
  - {platforms: linux-64 win-64, cuda: 13.2, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 12.6, archs: 8.0 9.0}
  - {platforms: linux-aarch64, cuda: 13.0, archs: 8.0 9.0 10.0 11.0 12.0, pypi: true}
  - {platforms: linux-aarch64, cuda: 13.2, archs: 8.0 8.7 9.0 10.0 11.0 12.0}
  source: PyPI's wheels of 2.14.1; builds on PyTorch's index are from its release scripts, with Windows taken to match Linux
  confidence: measured
  released: 2026-09-02
- series: 2.15
  versions:
    2.15.0: {torchvision: '>=0.29.1', torchaudio: '>=2.11.0'}
  python: [3.11, 3.15]
  cxx_standard: 20
  min_gcc: 11
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 10.7 10.7a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  builds:
  - {platforms: linux-64 win-64, cuda: 13.2, archs: 7.5 8.0 8.6 9.0 10.0 12.0, pypi: true}
  - {platforms: linux-64, cuda: 13.4, archs: 7.5 8.0 8.6 9.0 10.0 12.0}
  - {platforms: linux-aarch64, cuda: 13.2, archs: 8.0 8.7 9.0 10.0 11.0 12.0, pypi: true}
  - {platforms: linux-aarch64, cuda: 13.4, archs: 8.0 8.7 9.0 10.0 11.0 12.0}
  source: PyPI's wheels of 2.15.0; the Windows build is inferred, and cu134 is reported, with its GPU code from torch/cuda/__init__.py
  confidence: measured
  released: 2026-10-28
- series: 2.16
  versions:
    2.16.0: {torchvision: '>=0.29.1', torchaudio: '>=2.11.0'}
  python: [3.11, 3.15]
  cxx_standard: 20
  min_gcc: 11
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 10.7 10.7a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  builds:
  - {platforms: linux-64 win-64, cuda: 13.2, archs: 7.5 8.0 8.6 9.0 10.0 12.0, pypi: true}
  - {platforms: linux-aarch64, cuda: 13.2, archs: 8.0 8.7 9.0 10.0 11.0 12.0, pypi: true}
  source: PyPI's wheels of 2.16.0; the Windows build is inferred, and other builds on PyTorch's index are unknown
  confidence: measured
  released: 2026-12-17
