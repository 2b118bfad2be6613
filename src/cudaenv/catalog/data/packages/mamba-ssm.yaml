name: mamba-ssm
versions: [2.3.2.post1, 2.3.1, 2.3.0, 2.2.6.post3, 2.2.5]
# The sdists of mamba-ssm before 2.2.5 lack the CUDA sources, so those releases come from its tags.
# Importing mamba_ssm sets up Triton, which may want a GPU, so that is left to the kernel check.
imports: [selective_scan_cuda]
memory_gb: 4
settings:
  # Otherwise its setup.py downloads a wheel that no lockfile names.
  env: {MAMBA_FORCE_BUILD: "TRUE"}
  requirements: [packaging]
# Up to 2.2.5, it calls cub::LaneId and cub::CTA_SYNC.
cures: [cub-utilities]
source: its PyPI sdists
confidence: measured
facts:
- id: mamba-ssm-windows
  when: {platform: [win-64]}
  reason: mamba-ssm needs Triton, which isn't made for Windows
  source: its README and requirements
  confidence: documented
- id: mamba-ssm-cuda-floor
  when: {cuda: "<11.6"}
  reason: mamba-ssm refuses CUDA before 11.6
  source: its setup.py
  confidence: measured
- id: mamba-ssm-python-floor
  when: {version: ">=2.2.4", python: "<3.9"}
  reason: mamba-ssm 2.2.4 and later need Python 3.9 or later
  source: its PKG-INFO
  confidence: measured
- id: mamba-ssm-triton
  when: {version: ">=2.3.2", torch: "<2.9"}
  reason: mamba-ssm 2.3.2 needs Triton 3.5, which comes with torch 2.9
  source: its PKG-INFO
  confidence: measured
- id: mamba-ssm-transformers
  when: {version: "<2.3"}
  reason: mamba-ssm before 2.3 imports GreedySearchDecoderOnlyOutput, which transformers 5 dropped
  remedy: {requirements: [transformers<5]}
  source: generation.py of 2.2.6.post3 and 2.3.0
  confidence: inferred
