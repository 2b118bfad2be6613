name: nerfacc
versions: [0.5.3]
# Its wheel would compile on first use. The sdist compiles ahead, into nerfacc.csrc.
imports: [nerfacc.csrc, nerfacc]
memory_gb: 3
source: its PyPI sdist
confidence: documented
