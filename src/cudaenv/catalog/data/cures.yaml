# docs/reference/cures.md explains the keys, and scripts/cures_page.py lists these entries there.
# A released header set never changes, since locks hold its hash. A correction is a new set.

- id: thc-header
  change: torch 1.11 removed THC.h
  when: {torch: ">=1.11"}
  symptom:
    header: ['THC/THC(?:General|Blas)?\.h']
  headers: [thc-1, thc-ceil-div-1, th-1]
  caution: Memory follows torch's current stream, and failed checks raise torch's exceptions.
- id: th-header
  change: torch 1.11 removed TH.h
  when: {torch: ">=1.11"}
  symptom:
    header: ['TH/TH\.h']
  headers: [th-1]
  caution: Matrix products may round differently.
- id: thc-state
  change: torch 1.11 stopped declaring THCState
  when: {torch: ">=1.11"}
  symptom:
    undeclared: [THCState]
  headers: [thc-state-1]
  include: [cudaenv/thc_state.h]
- id: thc-ceil-div
  change: torch 1.11 removed THCCeilDiv
  when: {torch: ">=1.11"}
  symptom:
    undeclared: [THCCeilDiv, THCRoundUp]
  headers: [thc-ceil-div-1]
  include: [cudaenv/thc_ceil_div.h]
- id: at-check
  change: torch 1.5 removed AT_CHECK
  when: {torch: ">=1.5"}
  symptom:
    undeclared: [AT_CHECK]
  headers: [at-check-1]
  include: [cudaenv/at_check.h]
- id: check-macros
  change: torch 1.13 renamed CHECK_EQ and its kin
  when: {torch: ">=1.13"}
  symptom:
    undeclared: ['D?CHECK_(?:EQ|NE|LT|LE|GT|GE|NOTNULL)']
  headers: [check-macros-1]
  include: [cudaenv/check_macros.h]
  caution: A failed check may raise instead of aborting.
- id: dispatch-on-type
  change: torch 2.6 stopped dispatching on tensor.type()
  when: {torch: ">=2.6"}
  symptom:
    error:
      - DeprecatedTypeProperties'[^\n]{0,40}to '(?:const )?(?:c10|at|torch::headeronly)::ScalarType
  headers: [dispatch-on-type-1]

- id: missing-cstdint
  change: gcc 13 stopped including cstdint unasked
  symptom:
    undeclared: ['(?:std::)?u?int(?:8|16|32|64|ptr|max)_t']
  include: [cstdint]
- id: missing-cfloat
  change: CUDA 12.5 stopped including cfloat unasked
  symptom:
    undeclared: ['(?:FLT|DBL)_(?:MAX|MIN|EPSILON)']
  include: [cfloat]
- id: missing-std-headers
  change: newer standard headers include fewer others
  symptom:
    undeclared:
      - std::(?:numeric_limits|runtime_error|logic_error|invalid_argument|out_of_range)
      - std::(?:mem(?:cpy|set|cmp)|str(?:len|cmp)|function|unique_ptr|shared_ptr|accumulate|iota|sort|(?:max|min)_element)
      - assert|U?INT_MAX|INT_MIN|CHAR_BIT
    error: ["'std::array<[^\\n]{0,200}incomplete type"]
  include: [algorithm, array, cassert, climits, cstring, functional, limits, memory, numeric, stdexcept]

- id: thrust-includes
  change: Thrust's headers stopped including one another in CUDA 12
  when: {cuda: ">=12"}
  symptom:
    undeclared:
      - thrust::(?:device|host|seq|(?:device|host)_vector|device_ptr|tuple|pair|make_(?:tuple|pair))
      - thrust::(?:(?:stable_)?sort|remove|unique|reduce|transform|copy|count|fill|gather|for_each|(?:in|ex)clusive_scan)(?:_(?:by_key|copy|if|n|reduce))*
      - thrust::(?:sequence|distance|(?:min|max|minmax)_element|(?:lower|upper)_bound|(?:make_)?(?:zip|counting|constant|transform|discard)_iterator)
  headers: [thrust-includes-1]
  include: [cudaenv/thrust_includes.h]
  caution: CUDA files compile more slowly.
- id: thrust-functors
  change: CUDA 13 removed thrust::unary_function and its kin
  when: {cuda: ">=13"}
  symptom:
    undeclared: ['thrust::(?:(?:un|bin)ary_function|identity)']
  headers: [thrust-functors-1]
- id: cub-operators
  change: CUDA 13 removed cub::Max and its kin
  when: {cuda: ">=13"}
  symptom:
    undeclared: ['cub::(?:Max|Min|Sum|Equality|Inequality|Difference|Division)']
  headers: [cub-operators-1]
  caution: With NaN, a reduction's result depends on its order, which CUB may have changed.
- id: cub-utilities
  change: CUDA 13 removed cub::LaneId and other helpers
  when: {cuda: ">=13"}
  symptom:
    undeclared: ['cub::(?:LaneId|LaneMask[LG][te]|CTA_SYNC|WARP_SYNC|Int2Type|DivideAndRoundUp)', 'CUB_M(?:AX|IN)']
  headers: [cub-utilities-1]
- id: cub-iterators
  change: CUDA 13 removed most of CUB's iterators
  when: {cuda: ">=13"}
  symptom:
    undeclared: ['cub::(?:(?:Counting|Transform|Constant)Input|DiscardOutput)Iterator']
    header: ['cub/iterator/(?:(?:counting|transform|constant)_input|discard_output)_iterator\.cuh']
  headers: [cub-iterators-1]
  caution: They become Thrust's types.
- id: nvtx-clash
  change: CUB's NVTX headers clash with a project's own from CUDA 12.5
  when: {cuda: ">=12.5"}
  symptom:
    error: ["^'nvtx3::\\w+' is ambiguous"]
  settings: {nvcc_flags: [-DCCCL_DISABLE_NVTX], cxx_flags: [-DCCCL_DISABLE_NVTX]}
  caution: Profiles lose CUB's ranges.
- id: to-address
  change: CUDA 12.4 made __to_address ambiguous in shared_ptr
  when: {cuda: ">=12.4", gcc: ">=5"}
  symptom:
    error:
      - more than one instance of overloaded function 'std::__to_address'
      - call of overloaded '__to_address\(
  headers: [to-address-1]
  include: [cudaenv/to_address.h]
- id: memory-location
  change: CUDA 13 changed cudaMemPrefetchAsync and cudaMemAdvise
  when: {cuda: ">=13"}
  symptom:
    error: ["from 'int' to 'cudaMemLocation'"]
  headers: [memory-location-1]
  include: [cudaenv/memory_location.h]
- id: thread-functions
  change: CUDA 13 removed cudaThreadSynchronize and its kin
  when: {cuda: ">=13"}
  symptom:
    undeclared: ['cudaThread(?:Synchronize|Exit|[GS]etLimit|[GS]etCacheConfig)']
  headers: [thread-functions-1]
  include: [cudaenv/thread_functions.h]
- id: own-atomic-add
  change: CUDA has had its own atomicAdd for doubles since sm_60
  symptom:
    error: ["function 'atomicAdd\\(double \\*, double\\)' has already been defined"]
  headers: [own-atomic-add-1]
  include: [cudaenv/own_atomic_add.h]
  caution: The project's slower version is used.

- id: pkg-resources
  change: setuptools 82 removed pkg_resources
  symptom:
    says: ["ModuleNotFoundError: No module named 'pkg_resources'"]
  settings: {requirements: [setuptools<82]}
- id: setuptools-internals
  change: setuptools 70 and later removed modules that setup files import
  symptom:
    says:
      - "ImportError: cannot import name 'packaging' from 'pkg_resources'"
      - "ModuleNotFoundError: No module named '(?:(?:pkg_resources|setuptools)\\.extern|distutils\\.msvc9?compiler)'"
  settings: {requirements: [setuptools<70]}

# What old projects expect to find installed. With no `change`, the message names the package.
- id: needs-numpy
  symptom: {says: ["ModuleNotFoundError: No module named 'numpy'"]}
  settings: {requirements: [numpy]}
- id: needs-cython
  symptom: {says: ["ModuleNotFoundError: No module named 'Cython'"]}
  settings: {requirements: [cython]}
- id: needs-pybind11
  symptom: {says: ["ModuleNotFoundError: No module named 'pybind11'"]}
  settings: {requirements: [pybind11]}
- id: needs-glm
  symptom: {header: ['glm/.+']}
  settings: {conda: [glm]}
- id: needs-eigen
  symptom: {header: ['(?:eigen3/)?(?:unsupported/)?Eigen/.+']}
  settings: {conda: [eigen<4]}
  include_folders: [eigen3]
- id: needs-sparsehash
  symptom: {header: ['(?:google|sparsehash)/(?:dense|sparse)_hash_(?:map|set)']}
  settings: {conda: [sparsehash]}
- id: needs-openblas
  symptom: {header: ['cblas\.h'], library: [openblas]}
  settings: {conda: [openblas]}
- id: needs-boost
  symptom: {header: ['boost/.+']}
  settings: {conda: [libboost-headers]}
- id: needs-opengl
  when: {platform: [linux-64, linux-aarch64]}
  symptom: {header: ['GL/gl(?:ext|x)?\.h'], library: [GL]}
  settings: {conda: [libgl-devel]}
- id: needs-egl
  when: {platform: [linux-64, linux-aarch64]}
  symptom: {header: ['EGL/egl(?:ext)?\.h'], library: [EGL]}
  settings: {conda: [libegl-devel]}
- id: needs-zlib
  symptom: {header: ['zlib\.h'], library: [z]}
  settings: {conda: [zlib]}
- id: needs-png
  symptom: {header: ['png\.h'], library: [png]}
  settings: {conda: [libpng, zlib]}
- id: needs-jpeg
  symptom: {header: ['jpeglib\.h'], library: [jpeg]}
  settings: {conda: [libjpeg-turbo]}
- id: needs-json
  symptom: {header: ['nlohmann/json\.hpp']}
  settings: {conda: [nlohmann_json]}
