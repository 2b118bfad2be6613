# One entry a CUDA toolkit. `min_driver` runs its compiled code; `own_driver` also runs its PTX.
# `python -m scripts.refresh_facts` rewrites what NVIDIA's wheels show, and the first clause of `source`.
- version: 11.3
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6
  compilers:
    gcc: [5, 10]
    msvc: [19.10, 19.29]
  cccl: 1.11.0
  own_driver: 465.19.01
  min_driver: 450.80.02
  min_windows_driver: 452.39
  source: NVIDIA's release notes, Spack, nixpkgs and the CCCL release table; the MSVC range is inferred
  confidence: documented
  channel: nvidia
- version: 11.4
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7
  compilers:
    gcc: [6, 11]
    msvc: [19.10, 19.29]
  cccl: 1.12.1
  own_driver: 470.42.01
  min_driver: 450.80.02
  min_windows_driver: 452.39
  source: NVIDIA's release notes, Spack, nixpkgs and the CCCL release table; the MSVC range is inferred
  confidence: documented
  channel: nvidia
- version: 11.5
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7
  compilers:
    gcc: [6, 11]
    msvc: [19.10, 19.29]
  cccl: 1.13.1
  own_driver: 495.29.05
  min_driver: 450.80.02
  min_windows_driver: 452.39
  source: NVIDIA's release notes, Spack, nixpkgs and the CCCL release table; the MSVC range is inferred
  confidence: documented
  channel: nvidia
- version: 11.6
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7
  compilers:
    gcc: [6, 11]
    msvc: [19.10, 19.39]
  cccl: 1.15.0
  own_driver: 510.39.01
  min_driver: 450.80.02
  min_windows_driver: 452.39
  source: NVIDIA's release notes, Spack, nixpkgs and the CCCL release table; the MSVC range is inferred
  confidence: documented
  channel: nvidia
- version: 11.7
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7
  compilers:
    gcc: [6, 11]
    msvc: [19.10, 19.39]
  cccl: 1.15.0
  own_driver: 515.43.04
  min_driver: 450.80.02
  min_windows_driver: 452.39
  source: NVIDIA's release notes, Spack, nixpkgs and the CCCL release table; the MSVC range and the CCCL patch number are inferred
  confidence: documented
  channel: nvidia
- version: 11.8
  targets: 3.5 3.7 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0
  compilers:
    gcc: [6, 11]
    msvc: [19.10, 19.39]
  cccl: 1.15.1
  own_driver: 520.61.05
  min_driver: 450.80.02
  min_windows_driver: 452.39
  source: NVIDIA's wheels of 11.8.0; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
  channel: nvidia
- version: 12.0
  targets: 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  compilers:
    gcc: [6, 12]
    msvc: [19.10, 19.39]
  cccl: 2.0.1
  own_driver: 525.60.13
  min_driver: 525.60.13
  min_windows_driver: 528.33
  source: NVIDIA's wheels of 12.0.1; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 12.1
  targets: 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  compilers:
    gcc: [6, 12]
    msvc: [19.10, 19.39]
  cccl: 2.0.1
  own_driver: 530.30.02
  min_driver: 525.60.13
  min_windows_driver: 528.33
  source: NVIDIA's wheels of 12.1.1; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 12.2
  targets: 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  compilers:
    gcc: [6, 12]
    msvc: [19.10, 19.39]
  cccl: 2.2.0
  own_driver: 535.54.03
  min_driver: 525.60.13
  min_windows_driver: 528.33
  source: NVIDIA's wheels of 12.2.2; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 12.3
  targets: 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  compilers:
    gcc: [6, 12]
    msvc: [19.10, 19.39]
  cccl: 2.2.0
  own_driver: 545.23.06
  min_driver: 525.60.13
  min_windows_driver: 528.33
  source: NVIDIA's wheels of 12.3.2; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 12.4
  targets: 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  compilers:
    gcc: [6, 13]
    msvc: [19.10, 19.49]
  cccl: 2.3.2
  own_driver: 550.54.14
  min_driver: 525.60.13
  min_windows_driver: 528.33
  source: NVIDIA's wheels of 12.4.1; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
  packaged_max_gcc: 12
- version: 12.5
  targets: 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  compilers:
    gcc: [6, 13]
    msvc: [19.10, 19.49]
  cccl: 2.4.0
  own_driver: 555.42.02
  min_driver: 525.60.13
  min_windows_driver: 528.33
  source: NVIDIA's wheels of 12.5.1; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 12.6
  targets: 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a
  compilers:
    gcc: [6, 13]
    msvc: [19.10, 19.49]
  cccl: 2.5.0
  own_driver: 560.28.03
  min_driver: 525.60.13
  min_windows_driver: 528.33
  source: NVIDIA's wheels of 12.6.3; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 12.8
  targets: 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.1 10.1a 12.0 12.0a
  compilers:
    gcc: [6, 14]
    msvc: [19.10, 19.49]
  cccl: 2.7.0
  own_driver: 570.26
  min_driver: 525.60.13
  min_windows_driver: 528.33
  source: NVIDIA's wheels of 12.8.2.0; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 12.9
  targets: 5.0 5.2 5.3 6.0 6.1 6.2 7.0 7.2 7.5 8.0 8.6 8.7 8.9 9.0 9.0a 10.0 10.0a 10.1 10.1a 10.3 10.3a 12.0 12.0a 12.1 12.1a
  compilers:
    gcc: [6, 14]
    msvc: [19.10, 19.49]
  cccl: 2.8.2
  own_driver: 575.51.03
  min_driver: 525.60.13
  min_windows_driver: 528.33
  source: NVIDIA's wheels of 12.9.2.0; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 13.0
  targets: 7.5 8.0 8.6 8.7 8.8 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  compilers:
    gcc: [7, 15]
    msvc: [19.20, 19.49]
  cccl: 3.0.1
  own_driver: 580.65.06
  min_driver: 580.65.06
  min_windows_driver: 580
  source: NVIDIA's wheels of 13.0.3.0; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 13.1
  targets: 7.5 8.0 8.6 8.7 8.8 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  compilers:
    gcc: [7, 15]
    msvc: [19.20, 19.49]
  cccl: 3.1.4
  own_driver: 590.44.01
  min_driver: 580.65.06
  min_windows_driver: 580
  source: NVIDIA's wheels of 13.1.2.0; the drivers are from its release notes, and the oldest gcc from Spack and CCCL
  confidence: measured
- version: 13.2
  targets: 7.5 8.0 8.6 8.7 8.8 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  compilers:
    gcc: [7, 15]
    msvc: [19.20, 19.59]
  cccl: 3.2.0
  own_driver: 595.45.04
  min_driver: 580.65.06
  min_windows_driver: 580
  source: NVIDIA's wheels of 13.2.2; its own driver is from Spack, and the oldest gcc from CCCL
  confidence: measured
- version: 13.3
  targets: 7.5 8.0 8.6 8.7 8.8 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  compilers:
    gcc: [7, 15]
    msvc: [19.20, 19.59]
  cccl: 3.3.4
  own_driver: 610.43.02
  min_driver: 580.65.06
  min_windows_driver: 580
  source: NVIDIA's wheels of 13.3.1; its own driver is from Spack, and the oldest gcc from CCCL
  confidence: measured
- version: 13.4
  targets: 7.5 8.0 8.6 8.7 8.8 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 10.7 10.7a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  compilers:
    gcc: [7, 16]
    msvc: [19.20, 19.59]
  cccl: 3.4.3
  own_driver: 615
  min_driver: 580.65.06
  min_windows_driver: 580
  source: NVIDIA's wheels of 13.4.3; only the branch of its own driver is known, and the oldest gcc is from CCCL
  confidence: measured
- version: 13.5
  targets: 7.5 8.0 8.6 8.7 8.8 8.9 9.0 9.0a 10.0 10.0a 10.3 10.3a 10.7 10.7a 11.0 11.0a 12.0 12.0a 12.1 12.1a
  compilers:
    gcc: [7, 16]
    msvc: [19.20, 19.59]
  cccl: 3.5.0
  own_driver: 620
  min_driver: 580.65.06
  min_windows_driver: 580
  source: NVIDIA's wheels of 13.5.0; only the branch of its own driver is known, and the oldest gcc is from CCCL
  confidence: measured
