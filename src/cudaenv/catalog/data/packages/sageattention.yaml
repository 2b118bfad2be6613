name: sageattention
origin: user
note: PyPI has only SageAttention 1, which has no CUDA kernels. Version 2 is in thu-ml/SageAttention. Plan a Hopper GPU by itself, since its kernels compile for no other.
imports: [sageattention._fused, sageattention]
memory_gb: 4
# Otherwise it builds MAX_JOBS extensions at once, each with MAX_JOBS jobs.
settings: {env: {EXT_PARALLEL: "1"}}
source: thu-ml/SageAttention d1a57a5; thu-ml/SageAttention#291 for Hopper
confidence: documented
facts:
- id: sageattention-ampere
  when: {arch: "<8.0"}
  reason: SageAttention 2 needs an Ampere GPU or a later one
  source: its setup.py
  confidence: measured
- id: sageattention-targets
  when: {arch: ">=8.7,<12.0,!=8.9,!=9.0,!=10.0"}
  reason: SageAttention 2 builds only for sm_80, sm_86, sm_89, sm_90, sm_100, sm_120 and sm_121
  source: its setup.py
  confidence: measured
- id: sageattention-cuda-floor
  when: {cuda: "<12"}
  reason: SageAttention 2 refuses CUDA before 12
  source: its setup.py
  confidence: measured
- id: sageattention-ada
  when: {arch: "==8.9", cuda: "<12.4"}
  reason: for sm_89, SageAttention 2 refuses CUDA before 12.4
  source: its setup.py
  confidence: measured
- id: sageattention-hopper
  when: {arch: "==9.0", cuda: "<12.3"}
  reason: for sm_90, SageAttention 2 refuses CUDA before 12.3
  source: its setup.py
  confidence: measured
- id: sageattention-setuptools
  when: {version: "==2.2.0", torch: ">=2.13"}
  reason: SageAttention 2.2.0 builds only with setuptools before 75, and torch 2.13 and later need 77
  source: its pyproject.toml, and a lock that succeeds with torch 2.12.1 and no later one
  confidence: measured
