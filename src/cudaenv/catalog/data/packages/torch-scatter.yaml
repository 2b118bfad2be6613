name: torch-scatter
versions: [2.1.2, 2.1.1, 2.1.0, 2.0.9]
imports: [torch_scatter]
memory_gb: 2
# Its CUDA libraries hold the CPU code too, and its loader prefers them, so the CPU copies are never used.
settings: {env: {FORCE_ONLY_CUDA: "1"}}
source: its PyPI sdists
confidence: measured
