name: team-ops
source: a sample
confidence: measured
versions: ['1.0']
imports: [team_ops]
memory_gb: 3
settings:
  env: {CUDAENV_ONLY_TARGETS: ''}
  cxx_flags: [-DTEAM]
facts:
- {id: team-ops-ampere, when: {arch: '<8'}, reason: team-ops needs Ampere, source: a sample, confidence: measured}
