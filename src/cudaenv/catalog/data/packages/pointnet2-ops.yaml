name: pointnet2-ops
origin: user
note: "It has no release there, and is developed in erikwijmans/Pointnet2_PyTorch. End the URL with #subdirectory=pointnet2_ops_lib."
imports: [pointnet2_ops._ext]
memory_gb: 2
source: erikwijmans/Pointnet2_PyTorch b5ceb6d
confidence: documented
