name: chamferdist
versions: [1.0.3]
imports: [chamferdist._C, chamferdist]
memory_gb: 2
source: its PyPI sdist
confidence: measured
