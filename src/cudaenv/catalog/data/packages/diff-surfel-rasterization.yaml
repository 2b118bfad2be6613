name: diff-surfel-rasterization
origin: user
note: It has no release there. The rasteriser of 2D Gaussian splatting is developed in hbb1/diff-surfel-rasterization.
imports: [diff_surfel_rasterization._C, diff_surfel_rasterization]
memory_gb: 3
source: hbb1/diff-surfel-rasterization e0ed020
confidence: measured
facts:
- id: diff-surfel-rasterization-cstdint
  when: {gcc: ">=13"}
  reason: diff-surfel-rasterization uses uint32_t without <cstdint>, which gcc 13 no longer includes for it
  remedy: {nvcc_flags: [--pre-include=cstdint]}
  source: its rasterizer_impl.h, which is that of diff-gaussian-rasterization
  confidence: inferred
