explanation: CUB, Thrust or libcu++ headers from two different releases are mixed on the include path.
fix: >-
  Use only the toolkit's own copy. Find the stray one with `echo $CUB_HOME $CPATH`, `conda list | grep -iE 'cub|thrust|cccl'` and
  `find $CONDA_PREFIX /usr/include /usr/local -name cub.cuh`. Then `unset CUB_HOME`, drop its `-I` flag or `CPATH` entry, or
  `conda remove --force` the package (nvidiacub, cub, thrust, or a cuda-cccl of another CUDA version). Delete build/ and build again.
create: {}
symptoms:
  - says:
      - The version of CUB (?:in your include path|found by CMake) is not compatible
      - mix and match of different versions of CCCL
      - Thrust version must match cub version exactly
      - CUB requires a definition of CUB_NS_QUALIFIER
      - CUDA versions below 12 are not supported
    rank: certain
  - says: [CUDA compiler and CUDA toolkit headers are incompatible, macro '__cudaLaunch' (?:passed|requires) \d arguments]
    rank: certain
    explanation: nvcc and the CUDA headers that it found come from different toolkit releases.
    fix: >-
      Take both from one release. Compare `nvcc --version` with the folders in the error, then remove the other toolkit from
      `CPATH`, `CUDA_HOME` and the `-I` flags. With pip's or conda's packages, give nvcc, the runtime and CCCL the same version.
  - error: ["^(?:[Cc]annot open \\w+ file:? )?'?(?:cub|thrust|nv|cuda)/[\\w/.]+'? (?:: No such|file not found|$)"]
    file: ['(?:^|/)(?:thrust|cub)/']
    rank: certain
    explanation: "{file} includes a header that is not there, so this CUB or Thrust is of another release than the toolkit's."
  - error:
      - ^expected (?:a|an|initializer|unqualified-id|constructor|primary-expression|class-name)\b
      - ^this declaration has no storage class
      - ^name followed by '::' must be
      - ^explicit type is missing
      - ^syntax error
      - ^qualified name is not allowed
      - ^(?:invalid )?(?:redefinition|redeclaration)
      - has already been (?:defined|declared)
      - is ambiguous
      - is not a template
      - ^(?:macro|function-like macro|missing binary operator)
    undeclared: ['(?!std::|.*::(?:type|value)$|__T\d|threadIdx|block(?:Idx|Dim)|gridDim|__syncthreads)[\w:]+']
    file: ['(?:^|/)(?:thrust|cub)/(?!.*(?:dispatch_segmented_sort|nvtx3))', '/cuda/(?:std|__\w+)/(?!.*vector_types)', /nv/(?:target|detail)]
    unless: ['WarpReduce<[^\n]{0,200}has no member ''InternalWarpReduce']
    first: true
    explanation: >-
      NVIDIA's own {file} doesn't parse. Most likely a stray CUB or Thrust of another release comes ahead of the toolkit's on the include path.
  - undeclared: ['(?:CUB|THRUST)_(?:NAMESPACE_(?:BEGIN|END)|NS_\w+)', _CCCL_\w+, _LIBCUDACXX_\w+, 'NV_(?:IS|PROVIDES|HAS|IF)_\w+']
    rank: weak
  # Not the errors that a caller's own mistake gives inside a template.
  - error: ['^(?![^\n]{0,300}(?:threadIdx|blockIdx|blockDim|__syncthreads|InternalWarpReduce|cannot be called|no (?:operator|instance|suitable|match)|static.assert|STATIC_ASSERT|attribute list|member ''(?:type|value)''|__T\d|__formal|constraint|__host__|conver|std''|No such file|annot open|#error)).']
    file: ['(?:^|/)(?:thrust|cub)/(?!.*(?:dispatch_segmented_sort|nvtx3))', '/cuda/(?:std|__\w+)/(?!.*vector_types)']
    unless: [detected during, In instantiation of]
    first: true
    rank: weak
  - error: [has no member, is not a member of, 'too (?:few|many) (?:template )?arguments for', wrong number of template arguments]
    file: ['(?:^|/)thrust/system/cuda/']
    when: ['cub::', CUB_HOME]
    first: true
    rank: weak
