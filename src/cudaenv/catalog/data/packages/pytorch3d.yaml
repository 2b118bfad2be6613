name: pytorch3d
versions: [0.7.9, 0.7.8, 0.7.7, 0.7.6, 0.7.5, 0.7.4, 0.7.3, 0.7.2]
origin: tag
imports: [pytorch3d._C, pytorch3d.ops]
memory_gb: 2
settings: {requirements: [numpy]}
source: the project's tags; PyPI has no sdist, and only stale macOS wheels
confidence: measured
facts:
- id: pytorch3d-windows-macros
  when: {version: "<=0.7.8", platform: [win-64], cuda: ">=12.6"}
  reason: on Windows, pytorch3d up to 0.7.8 defines uint and ushort as macros, which breaks the libcu++ of CUDA 12.6 and later
  source: facebookresearch/pytorch3d#1970; fixed by 366eff21
  confidence: documented
- id: pytorch3d-windows-float3
  when: {version: "==0.7.5", platform: [win-64], cuda: ">=12.3"}
  reason: on Windows, Pulsar in pytorch3d 0.7.5 clashes with make_float3 of CUDA 12.3 and later
  source: facebookresearch/pytorch3d#1715; fixed by 6b876608
  confidence: reported
- id: pytorch3d-windows-marching-cubes
  when: {version: "==0.7.2", platform: [win-64]}
  reason: on Windows, nvcc can't compile marching_cubes.cu of pytorch3d 0.7.2
  source: facebookresearch/pytorch3d#1398; fixed by 3388d3f0
  confidence: documented
- id: pytorch3d-farthest-points
  when: {version: "<=0.7.3", cuda: ">=12.1"}
  reason: sample_farthest_points.cu of pytorch3d up to 0.7.3 fails with CUDA 12.1 and later
  source: facebookresearch/pytorch3d#1529; fixed by b921efae
  confidence: documented
- id: pytorch3d-cxx14
  when: {version: "<=0.7.4", torch: ">=2.1"}
  reason: pytorch3d up to 0.7.4 is written for C++14, which torch 2.1 and later refuse
  source: its setup.py, and the headers of torch 2.1.0
  confidence: documented
- id: pytorch3d-cxx17
  when: {version: "<=0.7.9", torch: ">=2.14"}
  reason: pytorch3d up to 0.7.9 is written for C++17, which torch 2.14 and later refuse
  source: its setup.py, and the headers of torch 2.14.1
  confidence: inferred
