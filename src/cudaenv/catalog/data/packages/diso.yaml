name: diso
versions: [0.1.4]
imports: [diso._C, diso]
memory_gb: 2
source: its PyPI sdist
confidence: measured
