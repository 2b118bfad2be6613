name: torch-discounted-cumsum
versions: [1.1.0]
# The compiled modules come first: if they don't load, the package quietly compiles others.
imports: [torch_discounted_cumsum_cuda, torch_discounted_cumsum_cpu, torch_discounted_cumsum]
memory_gb: 2
source: its PyPI sdist
confidence: measured
