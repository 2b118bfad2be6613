name: diff-gaussian-rasterization
origin: user
note: It has no release there. The original is graphdeco-inria/diff-gaussian-rasterization, and many projects need their own fork.
imports: [diff_gaussian_rasterization._C, diff_gaussian_rasterization]
memory_gb: 3
source: graphdeco-inria/diff-gaussian-rasterization 59f5f77
confidence: measured
facts:
- id: diff-gaussian-rasterization-cstdint
  when: {gcc: ">=13"}
  reason: diff-gaussian-rasterization uses uint32_t without <cstdint>, which gcc 13 no longer includes for it
  remedy: {nvcc_flags: [--pre-include=cstdint]}
  source: graphdeco-inria/diff-gaussian-rasterization#49
  confidence: reported
