name: torch-cluster
versions: [1.6.3, 1.6.2, 1.6.1, 1.6.0]
imports: [torch_cluster]
memory_gb: 2
# Its CUDA libraries hold the CPU code too, and its loader prefers them, so the CPU copies are never used.
settings: {env: {FORCE_ONLY_CUDA: "1"}}
source: its PyPI sdists
confidence: measured
