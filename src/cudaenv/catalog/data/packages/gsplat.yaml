name: gsplat
versions: [1.5.3, 1.5.0, 1.3.0]
note: The sdists of gsplat 1.4.0, 1.5.1 and 1.5.2 lack the glm headers, so those releases need a git URL.
# Its wheel would compile on first use. The sdist compiles ahead, into gsplat.csrc.
imports: [gsplat.csrc, gsplat]
memory_gb: 4
settings: {requirements: [packaging]}
source: its PyPI sdists
confidence: measured
facts:
- id: gsplat-volta
  when: {arch: "<7.0"}
  reason: gsplat 1 uses labeled_partition, which needs a Volta GPU or a later one
  source: nerfstudio-project/gsplat#401, from a maintainer
  confidence: documented
