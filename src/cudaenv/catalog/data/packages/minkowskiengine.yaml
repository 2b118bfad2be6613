name: minkowskiengine
versions: [0.5.4]
imports: [MinkowskiEngineBackend._C, MinkowskiEngine]
memory_gb: 4
settings:
  # Its setup.py finds a BLAS through numpy.distutils, which needs the distutils of an older setuptools.
  requirements: [numpy<2, setuptools<74]
  conda: [openblas]
  # Its setup.py ignores FORCE_CUDA, and builds for the CPU alone where it sees no GPU.
  build_options: [--force_cuda]
source: its PyPI sdist
confidence: documented
facts:
- id: minkowskiengine-windows
  when: {platform: [win-64]}
  reason: MinkowskiEngine refuses Windows
  source: its setup.py
  confidence: measured
- id: minkowskiengine-numpy-distutils
  when: {python: ">=3.12"}
  reason: the setup.py of MinkowskiEngine imports numpy.distutils, which NumPy lacks from Python 3.12
  source: its setup.py
  confidence: measured
- id: minkowskiengine-thrust-includes
  when: {cuda: ">=12"}
  reason: MinkowskiEngine relies on includes that the Thrust of CUDA 12 no longer makes for it
  remedy:
    nvcc_flags:
    - --pre-include=thrust/execution_policy.h
    - --pre-include=thrust/reduce.h
    - --pre-include=thrust/remove.h
    - --pre-include=thrust/sort.h
    - --pre-include=thrust/unique.h
  source: facebookresearch/ConvNeXt-V2#20; NVIDIA/MinkowskiEngine#601
  confidence: reported
- id: minkowskiengine-to-address
  when: {version: "<=0.5.4", cuda: ">=12.4"}
  reason: from CUDA 12.4, MinkowskiEngine 0.5.4 fails on an ambiguous __to_address, which only a patch cures
  source: NVIDIA/MinkowskiEngine#596 and NVIDIA/MinkowskiEngine#638
  confidence: reported
