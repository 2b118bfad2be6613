name: pointnet2
origin: user
note: "It is developed in sshaoshuai/Pointnet2.PyTorch. End the URL with #subdirectory=pointnet2."
imports: [pointnet2_cuda]
memory_gb: 2
cures: [thc-header, at-check]
source: sshaoshuai/Pointnet2.PyTorch fce17c2
confidence: measured
