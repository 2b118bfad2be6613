name: neural-renderer-pytorch
versions: [1.1.3]
memory_gb: 2
cures: [at-check, dispatch-on-type]
source: daniilidis-group/neural_renderer b2a1e6c
confidence: measured
