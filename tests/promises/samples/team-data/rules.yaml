- id: team-lineinfo
  when: {cuda: '>=12'}
  reason: the team profiles its kernels
  remedy: {nvcc_flags: [-lineinfo]}
  source: a sample
  confidence: measured
