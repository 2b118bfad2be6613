name: torch-spline-conv
versions: [1.2.2]
imports: [torch_spline_conv]
memory_gb: 2
# Its CUDA libraries hold the CPU code too, and its loader prefers them, so the CPU copies are never used.
settings: {env: {FORCE_ONLY_CUDA: "1"}}
source: its PyPI sdists
confidence: measured
