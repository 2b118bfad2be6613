name: simple-knn
origin: user
note: An unrelated classifier has that name there. Gaussian splatting's is a submodule of graphdeco-inria/gaussian-splatting.
imports: [simple_knn._C]
memory_gb: 3
source: camenduru/simple-knn 60f461f, a copy of it; PyPI's simple-knn 2.0.1
confidence: measured
facts:
- id: simple-knn-cfloat
  when: {cuda: ">=12.5"}
  reason: simple-knn uses FLT_MAX without <cfloat>, which CUDA 12.5 no longer includes for it
  remedy: {nvcc_flags: [--pre-include=cfloat]}
  source: camenduru/simple-knn#4
  confidence: reported
