name: flash-attn
versions: [2.8.3.post2, 2.8.3.post1, 2.8.3, 2.8.2, 2.8.1, 2.8.0.post2, 2.7.4.post1, 2.7.3, 2.6.3, 2.5.9.post1]
imports: [flash_attn_2_cuda, flash_attn]
memory_gb: 5
settings:
  # Otherwise its setup.py downloads a wheel that no lockfile names, and each job runs four compilers.
  env: {FLASH_ATTENTION_FORCE_BUILD: "TRUE", NVCC_THREADS: "1"}
  requirements: [packaging, psutil]
source: the PyPI sdists of 2.6.3, 2.7.3 and 2.8.3.post2; Dao-AILab/flash-attention#2079 for the memory
confidence: documented
facts:
- id: flash-attn-ampere
  when: {arch: "<8.0"}
  reason: flash-attn 2 needs an Ampere GPU or a later one
  source: its README and flash_api.cpp
  confidence: measured
- id: flash-attn-blackwell
  when: {version: "<2.7", arch: ">=10.0"}
  reason: flash-attn up to 2.6 refuses any GPU after Hopper
  source: flash_api.cpp of 2.6.3; that of 2.7.3 accepts them
  confidence: measured
- id: flash-attn-cuda-floor
  when: {cuda: "<11.6"}
  reason: flash-attn refuses CUDA before 11.6
  source: setup.py of 2.6.3
  confidence: measured
- id: flash-attn-2.7-cuda-floor
  when: {version: ">=2.7.3", cuda: "<11.7"}
  reason: flash-attn 2.7.3 and later refuse CUDA before 11.7
  source: setup.py of 2.7.3 and 2.8.3.post2
  confidence: measured
- id: flash-attn-torch-floor
  when: {version: ">=2.8", torch: "<2.2"}
  reason: flash-attn 2.8 needs torch 2.2 or later
  source: README of 2.8.3.post2
  confidence: documented
- id: flash-attn-python-floor
  when: {version: ">=2.7.1", python: "<3.9"}
  reason: flash-attn 2.7.1 and later need Python 3.9 or later
  source: its PyPI metadata
  confidence: measured
