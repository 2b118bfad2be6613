explanation: CUB, Thrust or libcu++ headers from two different releases are mixed on the include path.
fix: >-
  Use only the toolkit's own copy. Unset what points at another, and find any stray one. If conda installed it (nvidiacub, cub, thrust,
  or a cuda-cccl of another CUDA version), take it out with `conda remove --force`. Then delete build/ and build again.
commands: {unset: [CUB_HOME, CPATH], run: ['find $CONDA_PREFIX /usr/include /usr/local -name cub.cuh']}
windows: {unset: [CUB_HOME], run: [conda list cub]}
own: {fix: 'The project carries its own CUB or Thrust. Take the toolkit of its time, or a newer release of the project.', flags: [--cuda, '<13']}
create: {}
symptoms:
  - says:
      - The version of CUB (?:in your include path|found by CMake) is not compatible
      - CUB requires a definition of CUB_NS_QUALIFIER
    rank: certain
  - says: [CUDA compiler and CUDA toolkit headers are incompatible, macro '__cudaLaunch' (?:passed|requires) \d arguments]
    rank: certain
    explanation: nvcc and the CUDA headers that it found come from different toolkit releases.
    fix: Take both from one release. Compare nvcc's version with the folders in the error, and take the other toolkit off the include path.
    commands: {unset: [CPATH, CPLUS_INCLUDE_PATH], run: [nvcc --version]}
  - error: ["^(?:[Cc]annot open \\w+ file:? )?'?(?:cub|thrust|nv|cuda)/[\\w/.]+'? (?:: No such|file not found|$)"]
    file: ['(?:^|/)(?:thrust|cub)/']
    rank: certain
    explanation: "{file} includes a header that is not there, so this CUB or Thrust is of another release than the toolkit's."
  - error:
      - ^(?:expected (?:a|an|initializer|unqualified-id|constructor|primary-expression|class-name)\b|syntax error)
      - ^(?:this declaration has no storage class|name followed by '::' must be|explicit type is missing|qualified name is not allowed)
      - redefinition|has already been (?:defined|declared)|is ambiguous|is not a template
    undeclared: ['(?!std::|.*::(?:type|value)$|__T\d|threadIdx|block(?:Idx|Dim)|gridDim|__syncthreads)[\w:]+']
    file: ['(?:^|/)(?:thrust|cub)/(?!.*(?:dispatch_segmented_sort|nvtx3))|/cuda/(?:std|__\w+)/(?!.*vector_types)']
    unless: ['WarpReduce<[^\n]{0,200}has no member ''InternalWarpReduce']
    first: true
    explanation: >-
      NVIDIA's own {file} doesn't parse. Most likely a stray CUB or Thrust of another release comes ahead of the toolkit's on the include path.
  - undeclared: ['(?:CUB|THRUST)_(?:NAMESPACE_(?:BEGIN|END)|NS_\w+)|_(?:CCCL|LIBCUDACXX)_\w+|NV_(?:IS|PROVIDES|HAS|IF)_\w+']
    rank: weak
  - error: ['is not a member of|too (?:few|many) (?:template )?arguments for|wrong number of template arguments']
    file: ['(?:^|/)thrust/system/cuda/']
    when: ['cub::']
    first: true
    rank: weak
