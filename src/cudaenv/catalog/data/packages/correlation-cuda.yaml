name: correlation-cuda
origin: user
note: It has no release there, and is the folder networks/correlation_package of NVIDIA/flownet2-pytorch.
memory_gb: 2
cures: [dispatch-on-type]
source: NVIDIA/flownet2-pytorch 2e9e010
confidence: measured
