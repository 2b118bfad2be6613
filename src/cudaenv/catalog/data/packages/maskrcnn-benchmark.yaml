name: maskrcnn-benchmark
origin: user
note: It has no release there, and was developed in facebookresearch/maskrcnn-benchmark. Its extension builds, but its Python code is written for torch 1.
imports: [maskrcnn_benchmark._C]
memory_gb: 2
cures: [thc-header, at-check, dispatch-on-type]
source: facebookresearch/maskrcnn-benchmark 57eec25
confidence: measured
