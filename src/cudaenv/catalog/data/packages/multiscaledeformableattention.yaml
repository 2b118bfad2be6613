name: multiscaledeformableattention
origin: user
note: It has no source there, and is the folder models/ops of fundamentalvision/Deformable-DETR. Its setup.py builds only where it sees a GPU.
# Its two Python packages import only from inside the repository.
imports: [MultiScaleDeformableAttention]
memory_gb: 2
cures: [dispatch-on-type]
source: fundamentalvision/Deformable-DETR 11169a6
confidence: measured
