name: fast-hadamard-transform
versions: [1.1.0]
# The sdists of fast-hadamard-transform lack the CUDA sources, so it comes from its tags.
imports: [fast_hadamard_transform_cuda, fast_hadamard_transform]
memory_gb: 3
settings:
  # Otherwise its setup.py downloads a wheel that no lockfile names.
  env: {FAST_HADAMARD_TRANSFORM_FORCE_BUILD: "TRUE"}
  requirements: [packaging]
source: the PyPI sdists of 1.0.4.post1 and 1.1.0
confidence: measured
