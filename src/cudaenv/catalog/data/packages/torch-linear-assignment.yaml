name: torch-linear-assignment
versions: [0.0.6]
note: torch-linear-assignment 0.0.6 is the last release with a CUDA extension; 0.1 uses Triton instead.
imports: [torch_linear_assignment._backend, torch_linear_assignment]
memory_gb: 2
source: its PyPI sdists
confidence: measured
