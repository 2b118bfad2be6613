explanation: A binary uses instructions, such as AVX, that this processor lacks, or that its virtual machine hides.
fix: >-
  Build that package on this machine, or take an older release. In a virtual machine, pass the host's processor through. With this set,
  Python shows where it stops.
commands: {set: {PYTHONFAULTHANDLER: '1'}}
own: {fix: 'Have cudaenv compile that package here, with --no-binary NAME, or take an older release.'}
symptoms:
  - says: ['Illegal instruction|signal SIGILL|Signals\.SIGILL|Error :[^\n]{0,120}AVX\w* instructions|compiled to use AVX\w* instructions, but']
    unless: ['CUDA (?:error|Exception)|Warp Illegal']
    last: true
    rank: weak
