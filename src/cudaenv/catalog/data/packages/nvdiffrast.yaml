name: nvdiffrast
origin: user
note: It has no release there, and is developed in NVlabs/nvdiffrast.
# 0.4 always compiles ahead. 0.3 compiles on first use, so its wheel rightly holds no GPU code.
has_kernels: false
imports: [nvdiffrast.torch]
memory_gb: 2
source: NVlabs/nvdiffrast 253ac4f and v0.3.5
confidence: measured
