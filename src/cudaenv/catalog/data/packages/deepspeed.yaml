name: deepspeed
versions: [0.20.3, 0.19.9, 0.18.9, 0.17.6]
note: deepspeed compiles each op on first use, with this environment's toolchain.
has_kernels: false
imports: [deepspeed]
settings: {env: {DS_BUILD_OPS: "0"}}
source: its PyPI sdists; its own check of the CUDA major is the same as torch's
confidence: measured
facts:
- id: deepspeed-torch-floor
  when: {version: ">=0.19.9", torch: "<2"}
  reason: deepspeed 0.19.9 and later need torch 2 or later
  source: its PKG-INFO
  confidence: measured
