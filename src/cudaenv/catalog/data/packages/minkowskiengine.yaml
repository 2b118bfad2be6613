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
# With these, coordinate_map_gpu.cu compiles with CUDA 13. The whole package has not been built.
cures: [thrust-includes, thrust-functors, nvtx-clash, to-address, memory-location]
source: its PyPI sdist; NVIDIA/MinkowskiEngine#596, NVIDIA/MinkowskiEngine#601 and NVIDIA/MinkowskiEngine#638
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
