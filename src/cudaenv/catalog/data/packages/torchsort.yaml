name: torchsort
versions: [0.1.10, 0.1.9]
imports: [torchsort, torchsort.isotonic_cuda]
memory_gb: 2
source: its PyPI sdists
confidence: measured
