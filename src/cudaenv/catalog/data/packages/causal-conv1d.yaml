name: causal-conv1d
versions: [1.7.0, 1.6.2.post1, 1.6.1, 1.6.0, 1.5.3.post1, 1.5.2, 1.5.1]
# The sdists of causal-conv1d before 1.5.1 lack the CUDA sources, so those releases come from its tags.
imports: [causal_conv1d_cuda, causal_conv1d]
memory_gb: 3
settings:
  # Otherwise its setup.py downloads a wheel that no lockfile names.
  env: {CAUSAL_CONV1D_FORCE_BUILD: "TRUE"}
  requirements: [packaging]
source: its PyPI sdists
confidence: measured
facts:
- id: causal-conv1d-cuda-floor
  when: {cuda: "<11.6"}
  reason: causal-conv1d refuses CUDA before 11.6
  source: its setup.py
  confidence: measured
- id: causal-conv1d-python-floor
  when: {version: ">=1.5", python: "<3.9"}
  reason: causal-conv1d 1.5 and later need Python 3.9 or later
  source: its PKG-INFO
  confidence: measured
