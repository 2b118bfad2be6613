name: chamfer-3d
origin: user
note: It has no release there, and is the folder chamfer3D of ThibaultGROUEIX/ChamferDistancePytorch.
memory_gb: 2
source: ThibaultGROUEIX/ChamferDistancePytorch 364c03c
confidence: measured
