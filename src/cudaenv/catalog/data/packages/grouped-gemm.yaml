name: grouped-gemm
versions: [0.3.0]
imports: [grouped_gemm_backend, grouped_gemm]
memory_gb: 3.5
source: its PyPI sdist
confidence: measured
facts:
- id: grouped-gemm-ampere
  when: {arch: "<8.0"}
  reason: grouped-gemm computes in bfloat16 alone, which needs an Ampere GPU or a later one
  source: its grouped_gemm.cu
  confidence: inferred
