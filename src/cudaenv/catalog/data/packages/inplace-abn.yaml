name: inplace-abn
versions: [1.1.0]
imports: [inplace_abn._backend, inplace_abn]
memory_gb: 2
source: its PyPI sdist
confidence: measured
