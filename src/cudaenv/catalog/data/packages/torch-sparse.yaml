name: torch-sparse
versions: [0.6.18, 0.6.17]
imports: [torch_sparse]
memory_gb: 2
settings:
  # Its CUDA libraries hold the CPU code too, and its loader prefers them, so the CPU copies are never used.
  env: {FORCE_ONLY_CUDA: "1"}
  # It imports torch_scatter without declaring it.
  requirements: [torch-scatter]
source: its PyPI sdists
confidence: measured
