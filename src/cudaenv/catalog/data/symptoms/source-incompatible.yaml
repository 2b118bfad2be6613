# Symptoms of one package come first, then those of one change in torch, CUDA, a compiler or Python, then the general ones.
explanation: The package's source doesn't compile with these versions of torch, CUDA and the compiler.
fix: Take a release of the package that supports your versions, or use the torch and CUDA that its README names.
symptoms:
  - error: ['^expected a']
    file: ['cuda/std/.*vector_types\.h']
    when: [pytorch3d, pulsar]
    rank: certain
    explanation: pytorch3d up to 0.7.8 defines `uint` and `ushort` as macros on Windows, which breaks libcu++'s vector types in CUDA 12.6 and later.
    fix: Use pytorch3d 0.7.9. Its `stable` tag may be older, so name the version.
    create: {pkg: pytorch3d>=0.7.9}
  - error: ['^expected a']
    file: ['cuda/std/.*vector_types\.h']
    explanation: The code defines a macro such as `uint` or `ushort`, which breaks libcu++'s vector types in CUDA 12.6 and later.
    fix: Take a newer release of the package, or turn those macros into type aliases.
  - error: ['make_float3[^\n]{0,100}(?:ambiguous|matches the argument list)', "^'make_float3' :"]
    file: [pulsar/]
    explanation: pytorch3d 0.7.5 defines its own make_float3, which clashes with the one that the headers of CUDA 12.3 bring in.
    fix: Use pytorch3d 0.7.6 or later.
    create: {pkg: pytorch3d>=0.7.6}
  - error: [has no member 'InternalWarpReduce', 'class template ''[\w:]*WarpReduce'' is missing']
    explanation: The code uses cub::BlockReduce for a block of one thread, which this CUB can't compile. pytorch3d up to 0.7.3 does so.
    fix: Take a newer release of the package; for pytorch3d, 0.7.4 or later.
  - error: [is ambiguous, 'has already been (?:defined|declared)', redefinition, has no member, ^name followed by]
    file: [nvtx3?/, nvtx3\.hpp]
    explanation: The package carries its own NVTX headers, which clash with the ones that this toolkit's CUB includes.
    fix: "`export NVCC_APPEND_FLAGS=-DNVTX_DISABLE` and build again, or take a newer release of the package."
  - error: [invalid type conversion]
    file: [nanobind/nb_func\.h]
    rank: certain
    explanation: nanobind 2.1.0 has a workaround for MSVC that nvcc can't compile on Windows.
    fix: Use nanobind 2.2.0 or later, which leaves the workaround out under nvcc.
    create: {pkg: nanobind>=2.2.0}
  - error: [declared but never referenced, set but never used]
    file: [nanobind/nb_]
    explanation: nvcc warns about this nanobind's headers, and the project treats warnings as errors.
    fix: Give nvcc `-diag-suppress=177,550`, or use nanobind 2.
  - error: [more than one instance of overloaded function 'std::__to_address', call of overloaded '__to_address, _M_enable_shared_from_this_with]
    explanation: The code keeps a Thrust type in a std::shared_ptr, where the libcu++ of recent toolkits makes `__to_address` ambiguous.
    fix: Take a newer release of the package, or build with CUDA 12.1 or older.
  - says: ["nvcc fatal : 's' : expected a number"]
    explanation: nanobind before December 2023 passes `-Os` to nvcc, which doesn't take it.
    fix: Use a newer nanobind, or give `nanobind_add_module` the option NOMINSIZE.
  - says:
      - 'undefined reference to ''void pulsar::Renderer::'
      - hidden symbol '_Z\w+' isn't defined
      - undefined hidden symbol '?_Z\w+
      - 'LNK20\d\d[^\n]{0,100}pulsar::Renderer::'
    explanation: CUDA 13 gives kernel templates internal linkage, so a kernel instantiated in one file can't be launched from another.
    fix: "`export NVCC_APPEND_FLAGS=-static-global-template-stub=false`, delete build/ and build again."
    when: [pulsar, cudafe1, nvcc, cuda-13]
    create: {}
  - error:
      - 'argument types are: \((?:[^)]{0,80}, )?(?:ptrdiff_t|int64_t|long long|size_t), (?:const )?long\b(?! long)'
      - 'argument types are: \((?:[^)]{0,80}, )?long, (?:ptrdiff_t|int64_t|long long)'
      - type '(?:const )?(?:long|int64_t) \*' is incompatible with parameter of type '(?:const )?(?:long|int64_t) \*'
      - from '(?:const )?(?:long|int64_t|__int64) \*' to '(?:const )?(?:long|int64_t|__int64) \*'
    symbol: ['data(?:_ptr)?<long(?: const)?>']
    when: [':/(?<=\b[A-Za-z]:/)', LNK20, '\.obj\b']
    explanation: The code assumes that `long` has 64 bits, as on Linux. On Windows it has 32, and no choice of versions changes that, so cudaenv can't prevent it.
    fix: Build on Linux or in WSL, or change `long` to `int64_t` in the source.
  - error: ["^'std' : (?:ambiguous|[^\\x00-\\x7f])"]
    when: [compiled_autograd\.h]
    explanation: A header of torch 2.9 and later doesn't compile under nvcc on Windows unless USE_CUDA is defined.
    fix: Run `set NVCC_APPEND_FLAGS=-DUSE_CUDA` and build again.
  - error: [invalid combination of type specifiers, expected (?:an identifier|a member name)]
    file: ['cub/.*dispatch_segmented_sort']
    explanation: Windows' headers define `small` as a macro, and CUB uses that word as a name.
    fix: Run `set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN` and build again, or include CUB before the Windows headers.

  - header: ['THC?/.*', 'THC(?:UNN)?\w*\.(?:h|cuh)']
    undeclared: ['TH(?:C|Cuda|Float|Long|Int|Byte|Double)[A-Z_]\w*', TH(?:Error|ArgCheck|Assert\w*)]
    unless: ['/torch/lib/TH(?:PP|CS|CUNN|D)/', 'luarocks[_/]']  # These trees build THC themselves.
    explanation: The code uses {name} from torch's old TH and THC libraries, which torch 1.11 removed.
    fix: >-
      Take a newer release of the package, or torch 1.10. To port it, include <ATen/cuda/CUDAContext.h> and <ATen/ceil_div.h> instead, and
      replace `THCudaCheck` with `C10_CUDA_CHECK` and `THCCeilDiv` with `at::ceil_div`.
  - error:
      - DeprecatedTypeProperties'[^\n]{0,40}to '(?:const )?(?:c10|at)::ScalarType
      - scalar_type[\s\S]{0,200}?DeprecatedTypeProperties
    explanation: The code passes `tensor.type()` to AT_DISPATCH, which torch 2.6 no longer accepts.
    fix: Take a newer release of the package, or torch 2.5. In the source, change `.type()` to `.scalar_type()` in each AT_DISPATCH call.
    create: {torch: '2.5'}
  - undeclared: [AT_CHECK, AT_INTLIST]
    explanation: The code uses {name}, which torch 1.5 removed.
    fix: Replace AT_CHECK with TORCH_CHECK in the source, or take a newer release of the package.
  - undeclared: ['D?CHECK_(?:EQ|NE|LT|LE|GT|GE|NOTNULL)']
    unless: [glog, caffe/]
    explanation: The code uses {name}, which torch's headers defined until 1.12.
    fix: Write TORCH_{name} in the source, or take a newer release of the package.
  - header: ['torch/(?:extension|script|library|types)\.h']
    when: [torch/lib/include]
    unless: [torch/include]
    explanation: The code includes {name}, and this torch, 1.0 or older, doesn't have it yet.
    fix: Install a newer torch.
  - says: ['extra_postargs\[''(?:cxx|nvcc)''\][\s\S]{0,200}?KeyError :']
    explanation: This torch wants both a `cxx` and an `nvcc` key in `extra_compile_args`, and setup.py gives one.
    fix: Add the other key with an empty list, or use a newer torch.
  - says:
      - torch\.utils\.ffi is deprecated
      - No module named 'torch\.(?:_six|utils\.ffi|legacy)'
      - cannot import name '\w+' from 'torch\.(?:_six|utils\.cpp_extension)'
      - module 'torch\.utils\.cpp_extension' has no attribute
      - _(?:write_ninja_file_and_build_library|jit_compile|get_cuda_arch_flags|write_ninja_file)\(\) (?:got|missing|takes)
    explanation: The package uses a part of torch's Python interface that this torch has removed or changed.
  - says:
      - 'Error: \w+ requires (?:Py)?[Tt]orch[^\n]{0,60}but found'
      - 'AssertionError: Requires PyTorch >='
      - (?:Error|Exception) :[^\n]{0,60}(?:requires|needs|only supports) (?:Py)?[Tt]orch (?:version )?(?:[<>]=? \d|\d[\d.]* (?:or|and) (?:newer|later|higher|above))
    rank: weak
    explanation: The package checks torch's version, and doesn't accept this one.
  # Not the headers that every release has: without those, it is the include path that is wrong.
  - header: ['(?:ATen|c10|caffe2|torch/(?:csrc|headeronly))/(?!(?:ATen|Tensor|core/Tensor|cuda/CUDA(?:Context|Guard|Stream))\.h|cuda/impl/cuda_cmake).*']
    rank: weak
    explanation: The code includes {name}, which this release of torch doesn't have.
  - undeclared:
      - (?:at|torch|c10)::(?:optional|nullopt|variant|string_view|IntList|Type|CPU|CUDA|getType|Variable|kFloat8\w+|Float8\w+|BFloat16|RegisterOperators|cuda::(?:createCUDAStream|getCurrentCUDAStreamOnDevice))
      - (?:at|c10)::(?:Type|Context|DeprecatedTypeProperties|ScalarType|TensorImpl|StorageImpl)::\w+
      - torch::jit::RegisterOperators
      - (?:at|torch)::(?:i?rfft|gesv|solve|symeig|eig|lstsq|gels|potrf|potrs|trtrs|btrifact|_?th\w*_\w+|getNonVariable\w+|AutoNonVariableTypeMode)
      - (?:at|torch)::Tensor(?:Base)?::(?:type_id|type_set|toCFloat|toCLong|toCInt|pImpl|is_hip|is_meta|is_xpu|getIntrusivePtr|_th\w+)
      - c10::guts(?:::\w+)?
      - (?:at::|torch::|c10::)?(?:PackedTensorAccessor(?:32|64)|InferenceMode|SymInt\w*|IntArrayRef|opmath_type|MemoryFormat|TypeAndSize|getCurrentCUDA\w+Handle)
      - at::Tensor(?:Base)?::(?:packed_accessor(?:32|64)|(?:mutable|const)_data_ptr|sym_\w+|is_variable|toBackend|unsafeGetTH)
      - torch::(?:stable|headeronly|linalg|Library|k?Float8\w+|kUInt(?:16|32|64))(?:::\w+)?
      - (?:TORCH_(?:CHECK|LIBRARY(?:_IMPL|_FRAGMENT)?)|C10_CUDA_KERNEL_LAUNCH_CHECK|AT_DISPATCH_(?:CASE|SWITCH)\w*)
    error:
      - incomplete type '(?:struct )?TH\w*(?:Tensor|Storage|State)
      - (?:conver\w+|constructor) ... '(?:const )?at::(?:Type|DeprecatedTypeProperties)\b
      - '''(?:const )?at::(?:Type|TypeExtendedInterface|DeprecatedTypeProperties)\b'
    explanation: The code was written for another release of torch's C++ interface.

  - error: [need 'typename' before]
    file: [ATen/core/List_inl\.h]
    explanation: This nvcc mistranslates torch's {file} as C++17.
    fix: Give nvcc `-std=c++20`, or build with an older toolkit.
  - error: ['^no instance of overloaded function ''at::Tensor::div_?''[\s\S]{0,200}?const char']
    explanation: The code passes a rounding mode to `div`, which needs torch 1.8 or later.

  - error: ['^cannot call member function[^\n]{0,200}_M_set_sharable']
    explanation: The first release of CUDA 10.1 mistranslates std::basic_string.
    fix: Use CUDA 10.1 update 2, or a later toolkit.
  - undeclared: ['__T\d+']
    error: [non-type template parameter '__formal']
    when: ['error C\d{4}']
    first: true
    explanation: nvcc up to 10.2 generates names for Thrust's and CUB's templates that MSVC rejects.
    fix: Use CUDA 11 or later. The fault comes and goes, so building again may pass.
  - undeclared: [__assert_fail]
    file: ['/cuda_\w+\.hpp']
    explanation: The toolkit's {file} uses `assert` before anything has declared it.
    fix: "`export NVCC_APPEND_FLAGS='-include cassert'` and build again."
  - error:
      - ^template argument \d+ is invalid
      - ^expansion pattern ... contains no argument packs
      - ^alias template ... may not be used
      - ^expected primary-expression before 'class
      - ^no instance of overloaded function 'pybind11::detail::collect_arguments
    file: [pybind11/]
    first: true
    rank: weak
    explanation: This nvcc can't compile pybind11's {file}.
    fix: Use a newer toolkit, or keep pybind11 and <torch/extension.h> out of the .cu files and include <torch/types.h> there.
  - says: ["nvcc fatal : Unknown option '-?(?:W(?:all|extra|no-|l,)|fPIC|pthread|f?openmp|Xptxas[ ]-)"]
    when: [libtorch, CMakeFiles, Xptxas]
    rank: weak
    explanation: The build hands nvcc a flag in a form that it doesn't take, usually one for the host compiler that a library's CMake target passes on.
    fix: Use CMake 3.17 or later with CUDA 10.2 or later, which forward such flags. Or put `-Xcompiler` before the flag, and split any that holds a space.
  - says: [uses too much shared data]
    when: ['Entry function ''_ZN\d+(?:cub|thrust|cutlass)', pip-install-, ggml-cuda, 'Entry function ''\w{0,10}flash_']
    rank: weak
    explanation: One of the package's kernels needs more static shared memory than one of the build's targets has.
    fix: Build only for the GPU that you have, such as `TORCH_CUDA_ARCH_LIST=8.6`, or take another release of the package.
  - says: ['Error :[^\n]{0,40}[Cc]ompute capability [^\n]{0,30}or (?:higher|above|newer) is required']
    rank: weak
    explanation: The package needs a newer GPU than the one that it found.
    fix: Use such a GPU, or a release of the package that supports yours.
  - undeclared: ['(?:FLT|DBL)_(?:MAX|MIN|EPSILON)']
    explanation: The code uses {name} without including <cfloat>. Older CUDA headers happened to include it.
    fix: Add `#include <cfloat>` to that file, or leave the source alone and `export NVCC_APPEND_FLAGS='-include cfloat'`.
    create: {}
  - undeclared: ['(?:std::)?u?int(?:8|16|32|64|ptr|max|_fast\d+|_least\d+)_t']
    unless: [parsing restarts here]
    explanation: The code uses {name} without including <cstdint>. The headers of gcc before 13 happened to include it.
    fix: Add `#include <cstdint>` to that file, or leave the source alone and `export NVCC_APPEND_FLAGS='-include cstdint' CXXFLAGS='-include cstdint'`.
    create: {}
  - undeclared:
      - std::(?:mem(?:cpy|set|cmp|move)|str(?:len|cmp|cpy)|(?:runtime|logic|length)_error|invalid_argument|out_of_range|bad_alloc|numeric_limits|exchange|terminate)
      - std::(?:atomic(?:_\w+)?|size_t|ptrdiff_t|accumulate|iota|array|function|tuple|tie|mutex|once_flag|call_once|this_thread|chrono|setw|setprecision|o?stringstream)
      - std::(?:find(?:_if)?|count(?:_if)?|(?:all|any|none)_of|(?:max|min)_element|copy_n|fill_n|remove_if|(?:lower|upper)_bound|back_inserter|optional|variant|visit)
      - cuda::(?:atomic\w*|barrier|pipeline|make_\w+_iterator)
      - U?INT(?:8|16|32|64)?_M(?:AX|IN)|U?L?LONG_M(?:AX|IN)|CHAR_BIT|SIZE_MAX|PRI[dux]64
    first: true
    rank: weak
    explanation: The code uses {name} without including its header, which the headers of another compiler or toolkit happened to include.
    fix: Include the header that declares it, or take a newer release of the package.
  - undeclared: [texture, surface, 'cuda(?:Bind|Unbind)(?:Texture|Surface)\w*', textureReference]
    explanation: The code uses texture references, which CUDA 12 removed.
    fix: Build with CUDA 11.8, or take a release of the package that uses texture objects.
  - says: [__CUDACC_VER__ is no longer supported]
    unless: ['__CUDACC_VER__'' redefined']
    explanation: The code, often an old Eigen or Boost, reads `__CUDACC_VER__`, which CUDA 9 removed.
    fix: Update the library that the error comes from.
  - error: ['extended __device__ lambda in a context that requires querying its return type']
    explanation: From CUDA 12, host code may not ask for the return type of a `__device__` lambda.
    fix: Wrap the lambda in `cuda::proclaim_return_type`, or make it `__host__ __device__`. Or take a newer release of the package.
  - says: [cl\.exe with traditional preprocessor is used]
    rank: certain
    explanation: This toolkit's CCCL headers need MSVC's conforming preprocessor, and the package doesn't turn it on.
    fix: Run `set CL=/Zc:preprocessor` and build again.
  - error: [does not override, did not override, 'abstract class', looser (?:exception|throw) specif, exception specification for virtual function]
    when: ['nvinfer1::', 'IPlugin(?:V\d|Ext|Creator)', 'Dims(?:N?CHW|HW)\b']
    explanation: The code implements TensorRT's interfaces as another release of TensorRT declared them.
    fix: Build with the major version of TensorRT that the project's README names, or take the project's branch for yours.
  - undeclared:
      - cudaDeviceProp::(?:clockRate|memoryClockRate|deviceOverlap|kernelExecTimeoutEnabled|computeMode|maxTexture1DLinear|singleToDouble\w+|cooperativeMultiDeviceLaunch)
      - cub::(?:Max|Min|Sum|Equality|Inequality|Difference|Division|LaneId|WarpId|CTA_SYNC|WARP_SYNC|BFE|If|Int2Type|FpLimits|\w+InputIterator|DiscardOutputIterator|Mutex|GridBarrier)
      - thrust::(?:unary_function|binary_function|identity|null_type|optional|nullopt|not1|not2|async|result_of\w*)
      - cudaThread(?:Synchronize|Exit|[GS]etLimit|[GS]etCacheConfig)
      - CUFFT_(?:INCOMPLETE_PARAMETER_LIST|PARSE_ERROR|LICENSE_ERROR)
      - PFN_cu\w+
    explanation: The code uses {name}, which CUDA 13 removed.
    fix: Take a newer release of the package, or build with CUDA 12 and a torch made for it.
    create: {cuda: '12.8'}
  - error:
      - (?:too few arguments|no suitable constructor|could not convert|cannot convert)[\s\S]{0,300}?(?:cuCtxCreate|CUctxCreateParams|cudaMemLocation|cudaGraphGetEdges|cudaStreamGetCaptureInfo)
    explanation: The code calls a CUDA function whose arguments changed in CUDA 13.
    fix: Take a newer release of the package, or build with CUDA 12 and a torch made for it.
    create: {cuda: '12.8'}
  - undeclared:
      - thrust::(?:(?:stable_)?(?:sort|partition)|remove|replace|unique|reduce|transform|copy|count|find|fill|gather|scatter|for_each|merge|reverse|(?:in|ex)clusive_scan)(?:_(?:by_key|copy|if|n|reduce))*
      - thrust::(?:device|host|seq|sequence|(?:min|max|minmax)_element|distance|advance|tuple|pair|get|tie|swap|cuda|(?:lower|upper)_bound|(?:device|host)_(?:vector|ptr))
      - thrust::(?:make_(?:tuple|pair)|(?:make_)?(?:zip|counting|constant|transform|permutation|discard|reverse)_iterator)
    explanation: The code uses {name} without including its header. Older Thrust headers included one another.
    fix: >-
      Include the header that declares it (<thrust/execution_policy.h> for thrust::device; also remove.h, sort.h, unique.h and so on),
      or take a newer release of the package.
  - says: ['Instruction ''(?:shfl|vote)'' without ''\.sync'' is not supported']
    undeclared: ['__(?:shfl(?:_up|_down|_xor)?|any|all|ballot)']
    explanation: The code uses warp functions without `_sync`, which don't exist for sm_70 and later.
    fix: Replace them in the source, as in `__shfl_down_sync(0xffffffff, ...)`, or take a newer release of the package.
  - says:
      - requires \.target sm_\d+ or higher
      - not supported on \.target
      - Unresolved extern function '\w{0,200}?(?:__nv_bfloat16|__half|__nv_fp8)
      - CUDA (?:atomics|synchronization primitives) are only supported for sm_
    error:
      - 'function ''atomic(?:Add|CAS)'' matches the argument list argument types are: \((?:double|(?:__)?half2?|(?:__)?nv_bfloat162?|unsigned short) \*'
      - function 'atomicAdd' matches the argument list(?! argument types)
    undeclared: [__dp4a, __ldg, __nanosleep, '__h(?:fma|add|sub|mul|div|neg|max|min)2?', '__\w*bfloat16\w*', 'nvcuda(?:::wmma)?', __reduce_\w+_sync, __match_any_sync,
      'atomic[A-Z]\w+_(?:block|system)', '__cvta_\w+', '__(?:ld|st)(?:cg|ca|cs|cv|lu|wb|wt)', '__u?int128_t', '__hfma\w+', __half22float2, '__floats?2+half2_rn', '__nv_cvt_\w+']
    explanation: The code uses a GPU feature that one of the build's targets, or this toolkit, doesn't have.
    fix: >-
      Build only for the GPU that you have, such as `TORCH_CUDA_ARCH_LIST=8.6`. If that is the target that fails, the package needs another
      GPU or a newer toolkit.
  - error: ["function 'atomicAdd\\(double \\*, double\\)' has already been defined"]
    explanation: The code defines atomicAdd for doubles, which CUDA has itself from sm_60.
    fix: Put that definition inside `#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600`.
  - error:
      - function '(?:atomic[A-Z]\w+|__h\w+|__ldg|h(?:max|min|exp|tanh)\w*|lerp|make_\w+\d|operator\W{1,2})\([^\n]{0,100}has already been defined
      - redefinition of '[^\n]{0,40}(?:atomicAdd|__h(?:max|min)|__ldg)\(
      - (?:'|function ')lerp[^\n]{0,100}(?:conflicts with|is ambiguous|matches the argument list)
    first: true
    rank: weak
    explanation: The code defines a helper that this release of CUDA or C++ has itself.
  - error: ['ISO C\+\+1[7z] does not allow', "'register' storage class", -Wtemplate-body, -Wtemplate-id-cdtor, "'bool' cannot be defined via 'typedef'"]
    undeclared: ['std::(?:auto_ptr|random_shuffle|(?:un|bin)ary_function|bind(?:1st|2nd)|ptr_fun|mem_fun\w*|result_of\w*)']
    explanation: The code uses something that this compiler, or the C++ standard that it now follows, no longer accepts.
    fix: Take a newer release of the package, or build with an older compiler.
  - error:
      - ambiguous '\?' operation[^\n]{0,100}(?:half|bfloat16)
      - invalid redeclaration of type name '(?:__)?(?:half|nv_bfloat16)
      - more than one (?:operator|conversion function|user-defined conversion|instance of overloaded function)[\s\S]{0,300}?(?:__half|\bhalf\b|bfloat16)
      - no (?:operator|suitable (?:user-defined )?conversion|suitable constructor)[\s\S]{0,200}?(?:__half|__nv_bfloat16)
    rank: weak
    explanation: The code's half-precision arithmetic doesn't fit the operators that this toolkit defines. torch turns those operators off for extensions.
    fix: >-
      If an operator is missing, `export NVCC_APPEND_FLAGS='-U__CUDA_NO_HALF_OPERATORS__ -U__CUDA_NO_HALF_CONVERSIONS__ -U__CUDA_NO_HALF2_OPERATORS__'`.
      If one is ambiguous, pass the same names with -D. Or take a newer release of the package.
  - undeclared:
      - cusparse(?:[SDCZX](?:csr|coo|gtsv|gemmi|hyb|dense2|csc2|gthr|axpyi)\w*|(?:SolveAnalysis|Hyb)\w+|SpMM\w*|SpGEMM\w*)
      - csr(?:sv2|sm2|gemm2)Info_t
      - (?:CUSPARSE|CUBLAS|CUBLASLT|CUDNN)_[A-Z\d_]+
      - CUDA_R_(?:16BF|8F_\w+|4F_\w+)
      - CU_(?:TENSOR_MAP|DEVICE_ATTRIBUTE|MEM|FUNC_ATTRIBUTE)_\w+
      - cudnn(?:Get\w+Algorithm|(?:Set|Get)?RNN\w+|Convolution\w+Preference_t)
      - __nv_fp[468]\w+
      - CUtensorMap\w*
      - cuda(?:Error(?!String|Name)|DevAttr|Graph|StreamCapture|FuncAttribute|EmulationStrategy)[A-Z]\w+
      - cuda(?:MallocAsync|FreeAsync|MemPool\w+|LaunchKernelEx\w*|LaunchAttribute\w*|LaunchConfig_t|GraphExecUpdateResultInfo|GridDependencySynchronize)
      - cudaPointerAttributes::(?:memoryType|isManaged)
      - __(?:shfl\w*_sync|ballot_sync|syncwarp|grid_constant__)
    header: ['(?:math_functions|device_functions)\.hpp', 'thrust/(?:system/cuda/)?detail/.*', dynlink_\w+\.h,
      '(?:texture_fetch|surface)_functions\.h',
      'cub/iterator/(?:(?:constant|counting|transform|tex_ref)_input|discard_output)_iterator\.cuh']
    explanation: The code uses {name}, which this release of CUDA or its libraries doesn't have. It was written for an older or a newer one.
  - says:
      - is only supported on CUDA \d+\.\d+ and above
      - requires? CUDA \d+\.\d+ or (?:higher|later|newer|above)
      - CUDA version is too (?:low|old)
      - CUDA \d+\.\d+ or higher is required to build
      - "nvcc fatal : Unknown option '-?-(?:threads|extended-lambda|forward-unknown-to|compress-mode|static-global-template|split-compile|diag-suppress|device-entity)"
      - 'error : Unknown modifier ''\.'
      - Not a name of any known instruction
      - Feature ... requires PTX ISA
    rank: weak
    explanation: The package needs a newer CUDA toolkit than the nvcc that it found.
    fix: Point `CUDA_HOME` and PATH at the version in the message, with a torch built for it, or take an older release of the package.

  - header: ['(?:unistd|sys/(?:time|mman|socket|resource)|pthread|dlfcn|getopt|dirent)\.h', 'parallel/\w+']
    undeclared: [uint, ushort, ulong, ssize_t, clock_gettime, gettimeofday, posix_memalign, usleep, M_PI\w*, __builtin_\w+, __attribute__, and, or, not, __int128\w*]
    error:
      - "'__(?:floor|ceil|round|trunc|copysign)f?' is undefined in device code"
      - __host__ function\('(?:__(?:floor|ceil|round|trunc)f|(?:std::)?(?:pow|isnan|isinf|fmax|fmin)<)
      - ^expression (?:must have a constant value|did not evaluate to a constant)
      - __host__ function\('(?:_u?(?:div|mul)128|_BitScan\w+|(?:isnan|isinf|isfinite|signbit)<|std::operator)
      - ^asm operand type size
      - identifier '(?:\w+::)*k[A-Z]\w+' is undefined in device code
      - requires a narrowing conversion
      - (?:designated initializers|non-constant|compound literal|nonstandard explicit type conversion|expected compile-time constant|invalid template argument for)
    says: ["D8021 : invalid numeric argument '/W"]
    when: [':/(?<=\b[A-Za-z]:/)', cl\.exe, 'error C\d{4}', D8021]
    rank: weak
    explanation: The package was written for gcc on Linux, and uses something that MSVC lacks.
    fix: Build on Linux or in WSL, or take a release of the package that supports Windows.
  # Only MSVC's headers lead to these, so they need no other sign of Windows.
  - error:
      - __host__ function\('(?:__(?:floor|ceil|round|trunc|copysign)f|(?:std::)?(?:pow|isnan|isinf|isfinite|signbit)<|std::_(?:Iterator_base|Container_base|Lockit))
      - "^'#' (?:not expected here|: invalid character)"
    says: ["calling a __host__ function\\('__(?:floor|ceil)f'"]
    library: [m, pthread, 'stdc\+\+', gomp, dl, rt, aio]
    unless: [cannot find -l, cannot open shared object, '/ld: ', '\.so\b']
    rank: weak
    explanation: The package was written for gcc on Linux, and uses something that MSVC lacks.
    fix: Build on Linux or in WSL, or take a release of the package that supports Windows.
  - header: ['(?:[a-z]mm|x86)intrin\.h', 'cpuid\.h']
    says: ['unrecognized command.line option ''-m(?:sse[\d.]*|avx2?|fma|f16c|64)\b', 'unsupported option ''-m(?:sse[\d.]*|avx2?|fma|f16c)\b']
    when: [aarch64, arm64, ppc64]
    unless: [Performing (?:C\+\+|C) SOURCE FILE Test]
    explanation: The package was written for x86 processors, and this machine has another kind.
    fix: Take a release of the package that supports this processor, or remove its x86 flags and intrinsics.
  - says: ["error : unsupported option '-fopenmp'"]
    explanation: The package uses OpenMP, which Apple's clang doesn't have.
    fix: Build on Linux, or remove `-fopenmp` from the package's flags.
  - header: ['sys/sysctl\.h', 'xlocale\.h', 'stropts\.h']
    explanation: The code includes {name}, which glibc has removed.
    fix: Take a newer release of the package, or delete that line.
  - error:
      - member '[^\n]{0,100}' may not be initialized
      - a member with an in-class initializer must be const
      - too few arguments for template template parameter
    file: ['/include/(?:c10|ATen|torch|pybind11)/']
    explanation: A header of this torch doesn't compile under nvcc with MSVC.
    fix: Use a newer torch, or keep <torch/extension.h> out of the .cu files and include <ATen/ATen.h> there.
  - symbol: ['^''[^\n(]{0,100}__cdecl (?:at|c10|torch)::(?:\w+::)*(?:detail|native|impl)::']
    rank: weak
    explanation: The code calls an inner function of torch, which torch's Windows libraries don't export.
    fix: Build on Linux or in WSL, or take a release of the package that supports Windows.
  - header: ['(?:longintrepr|eval|code|graminit|node)\.h']
    when: ['[Pp]ython3\.?1\d', 'cp(?:ython-)?31\d']
    explanation: The code includes {name}, which this Python no longer has. It often comes from an old Cython's output.
    fix: Take a newer release of the package, regenerate its C files with a newer Cython, or use Python 3.10.
  - undeclared: ['(?:PyThreadState|_ts|PyFrameObject|_frame|PyLongObject|_longobject|PyTypeObject|_typeobject|PyCodeObject)::\w+', '_Py\w+', 'PyUnicode_(?:AS_UNICODE|GET_SIZE|FromUnicode)', 'PyEval_(?:CallObject|InitThreads)']
    error:
      - incomplete type '(?:PyFrameObject|struct _frame)
      - undefined type '_frame'
      - too (?:few|many) arguments to function '[^\n]{0,30}(?:_Py[A-Z]|PyCode_New)
      - ^lvalue required[\s\S]{0,200}?Py_(?:TYPE|SIZE|REFCNT)\(
    says:
      - No module named '(?:imp|distutils|numpy\.distutils)'
      - module 'pkgutil' has no attribute 'ImpImporter'
      - module 'configparser' has no attribute 'SafeConfigParser'
    explanation: The package, or the pybind11, Cython or setuptools that it uses, is older than this Python.
    fix: Take a newer release of the package or of that tool, or use Python 3.10.
  - undeclared: ['_?PyArray_Descr::\w+', 'NPY_(?:IN_ARRAY|OWNDATA|C_CONTIGUOUS)']
    explanation: The code uses a part of NumPy's C interface that NumPy 2 removed.
    fix: Run `pip install 'numpy<2'` and build with `--no-build-isolation`, or take a newer release of the package.
  - says: ['Exception values are incompatible\. Suggest adding ''noexcept', '\.pyx:\d+:\d+: ''(?:int|long)_t'' is not a type identifier']
    explanation: The package's Cython code was written before Cython 3 or NumPy 2.
    fix: Run `pip install 'cython<3' 'numpy<2'` and build with `--no-build-isolation`, or take a newer release of the package.
  - says: [Compatibility with CMake < 3\.5 has been removed]
    explanation: The project asks for the behaviour of a CMake older than 3.5, which CMake 4 dropped.
    fix: "`export CMAKE_POLICY_VERSION_MINIMUM=3.5` and configure again."
    create: {}

  - undeclared:
      - (?:thrust|cub|cuda|cooperative_groups|nvcuda|nvinfer1|nvonnxparser|cutlass|cute|c10d?|caffe2|pybind11::detail)::(?:\w+::)*\w{4,}
      - (?:at|torch)::(?:(?:cuda|native|detail|jit|autograd|impl|vec\w*)::(?:\w+::)*\w{4,}|_\w+|[A-Z]\w+|[a-z]+[A-Z]\w+)
      - (?:TORCH|AT|C10|CAFFE2?|THRUST|CUB|CUFFT|CUSOLVER|CUPTI|NVML|NCCL|CUTENSOR|NVJPEG|NVRTC|OPTIX|CU|CUDA_ERROR)_[A-Z\d_]+
      - (?:cublas(?:Lt)?|cusparse|cusolver|cudnn|cufft|nvrtc|nvml|nccl|cupti|cutensor|nvjpeg|[oO]ptix|npp[is]?)[A-Z]\w+
      - cu(?:Ctx|Mem|Stream|Func|Launch|Module|Library|Tex|Kernel)\w+|cuda(?:Func|Launch|Library|Occupancy|Kernel|AccessPolicy|GetDriverEntryPoint|HostRegister[A-Z]|MemLocation)\w*
      - __\w*half\w*|CUDA_[RC]_\d+\w+|__(?:bf|fp)16
      - __nv_\w+|CU[a-z]+[A-Z]\w+|(?:u?long|u?longlong|double)4_(?:16|32)a
    first: true
    rank: weak
    explanation: This version of the library has no {name}. Unless that is a typo, the code was written for another version.
  # The libraries' inner and fast-changing functions. A wrong call of an everyday one is the author's mistake.
  - error:
      - >-
        ^(?:too (?:many|few) arguments|no matching function|no instance of|no suitable|cannot convert|could not convert|argument of type|invalid initialization)[\s\S]{0,400}?(?:at::native::|at::(?:cuda::)?detail::|c10::(?:impl|guts|cuda::[a-z]\w+_\w+|cuda::CUDACachingAllocator)|TensorIterator|torch::jit::|at::(?:CUDA)?Generator|c10d::|cudnn[A-Z]|cusparse[A-Z]|nccl[A-Z]|cudaGraph[A-Z]|nvinfer1::|THC\w|TH[A-Z]\w*(?:Tensor|Storage)_)
      - ^no (?:instance of|operator|suitable)[\s\S]{0,400}?cuda::std::(?:__\d::)?tuple<
      - ^reference to '(?:cuda|cub|thrust|byte|optional|detail)' is ambiguous
      - ^'(?:cuda|cub|thrust|byte|optional|nullopt)' (?:is|:) ambiguous
      - ^more than one instance of overloaded function '(?:min|max|abs|pow|isnan|isinf)'[\s\S]{0,450}?\((?:ptrdiff_t|c10::Half|c10::BFloat16)
      - (?:has already been (?:defined|declared)|is incompatible with|redeclaration)[^\n]{0,200}\(declared at line \d+ of [^\n]{0,200}/include/(?:crt/|cuda_|sm_\d|device_)
    first: true
    rank: weak
    explanation: "{file} uses a part of torch or CUDA that differs between releases. Unless you have just written that line, the code is for another version."
  # A missing file or an #error tells of the machine, as does an error in the system's own headers.
  - error: ['^(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|exception handling disabled|没有那个文件|No space left)).']
    file: ['^(?!/usr/lib/gcc|.*/include/(?:[\w-]+/)?(?:c\+\+|bits|sys)/|/usr/include/\w+\.h|.*/(?:MSVC|Kits)/).']
    building:
      - /pip-install-|/pip-build-(?!env)|/uv/(?:git-v\d+|(?:sdists|built-wheels)-v\d+/(?:pypi|index|url|git))/|/(?:conda-bld|spack-stage|buildtrees|\.cargo/(?:registry|git)|luarocks_[\w.-]+)/
      - /(?:easy_install-\w+|tmp/portage|builddir/build|easybuild/build|\.cache/(?:yay|paru|pacaur)|\.conan2?|pkg/mod)/
      - /(?:site|dist)-packages/(?!torch/|nvidia/|pybind11/|nanobind/|numpy/)
    first: true
    rank: weak
    explanation: The error in {file} comes from the build of a published package. Most likely that package doesn't support these versions of torch, CUDA or the compiler.
  # People edit a checkout, so there a missing semicolon or an unknown local name is no evidence.
  - error:
      - >-
        ^(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|exception handling disabled|没有那个文件|No space left))(?!expected
        (?:a )?'[;,)}]|syntax error : missing ';|calling a __device__ function)(?!(?:(?:use of undeclared )?identifier )?'[a-z][a-z\d_]*' (?:is undefined(?! in)|was not declared|: undeclared|$)).
    file: ['^(?!/usr/lib/gcc|.*/include/(?:[\w-]+/)?(?:c\+\+|bits|sys)/|/usr/include/\w+\.h|.*/(?:MSVC|Kits)/).']
    building:
      - /(?i:third.?party|3rd.?party|submodules|_deps|external|extern|vendor|custom_nodes)/(?!libtorch|pybind11|nanobind)
      - /(?:aten/src|lib/THC(?:UNN)?)/
      # An unpacked archive of a release or a branch.
      - /(?!(?i:cuda|libtorch|python|temp|lib\.|gcc|torch-|cub-|pybind11))[A-Za-z][\w.-]*-(?:master|main|v?\d+\.\d+\.\d+)/
      - /(?i:pytorch3d|mmcv|mmdet|detectron2|Minkowski|apex\b|xformers|flash.?(?:att|infer|mla)|kaolin|tiny.?cuda.?nn|gsplat|nvdiffra|spconv|torchsparse|sage.?att|vllm|sgl.kernel)[\w.-]*/
      - /(?i:maskrcnn.benchmark|(?:py)?torch.?(?:scatter|sparse|cluster|spline|vision|audio|sort|mcubes|ao\b|points)|cutlass|diff.\w+.rasteri|simple.knn|fused.ssim|mamba.ssm|selective.scan)[\w.-]*/
      - /(?i:causal.conv1d|deepspeed|grounding.?dino|DCNv\d|pointnet2|pointops|lietorch|(?:open)?pcdet|bitsandbytes|auto.?(?:gptq|awq)|exllama|llama.cpp|ggml|natten|nerfacc|cubvh|cupy|k2\b)[\w.-]*/
      - /(?i:transformer.?engine|fairseq|neural.renderer|soft.?ras|inplace.abn|flownet2|(?:spatial.)?correlation.(?:cuda|package|sampler)|chamfer(?:dist|.?3D)|MultiScaleDeformable|diffvg|droid.slam)[\w.-]*/
      - /(?i:opencv.contrib|onnxruntime|open3d|colmap|instant.ngp|faiss|cutorch|warp.?(?:ctc|rnnt|transducer)|fast.hadamard|grouped.gemm|megablocks|nunchaku|kaldi|caffe\b|darknet|dlib|pycuda|cuda.samples)[\w.-]*/
      - /(?i:fbgemm|faster.?transformer|tensorrt|arrayfire|openvdb|nvblox|openpose|xgboost|lightgbm|sparse.?conv.?net|adelaidet|mmrotate|alphapose|centernet|deformable.detr|mask2former|pointcept)[\w.-]*/
      - /(?i:gaussian.splatting|nerfstudio|torch.ngp|stylegan\d|svox|pymarchingcubes|pykeops|pyg.lib|dgl\b|ktransformers|lmdeploy|sglang|deep.?(?:gemm|ep\b)|marlin|gptq|aphrodite|lightseq|tutel|fastmoe|k?qtorch)[\w.-]*/
      - /(?i:amp_C|fused.(?:adam|dense|layer.norm)|pytorch.geometric|torch.?(?:quiver|ani|rec|mcubes|ph\b)|mmdeploy|detrex|bevfusion|bevformer|det3d|votenet|pvcnn|knn.cuda|emd.cuda|pytorchemd|deform.?conv)[\w.-]*/
      - /(?i:sparge.?attn|liger|quarot|qserve|llm.awq|rwkv|xlstm|vmamba|cumesh|flex.?gemm|diffoctreerast|diso\b|gridencoder|raymarching|shencoder|freqencoder|curope|dpvo|pytorch.encoding|spconv|cumm\b)[\w.-]*/
    # These build the user's own project from an archive.
    unless: [build-via-sdist, Building source distribution, Building sdist]
    first: true
    rank: weak
    explanation: The error in {file} comes from the build of a published package. Most likely that package doesn't support these versions of torch, CUDA or the compiler.
  - error: ['^(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|exception handling disabled|没有那个文件|No space left)).']
    file: ['^(?!/|\w:|.*/(?:MSVC|Kits)/).', /pip-req-build-]
    when: ['Cloning (?:https?|git|ssh)://', 'Collecting git\+', 'Downloading \S{1,200}\.tar\.gz', 'Using cached \S{1,200}\.tar\.gz',
      'Failed to (?:download and )?build ''[\w.-]+ (?:==|@ git)']
    unless: ['Processing (?:/|\./|\w:)', 'Obtaining file:', 'Building [\w.-]+ @ file:', 'Failed to build ''[\w.-]+ @ file:']
    first: true
    rank: weak
    explanation: The error in {file} comes from the build of a published package. Most likely that package doesn't support these versions of torch, CUDA or the compiler.
  # Not where a template or a macro only passes on the caller's own mistake.
  - error: ['^(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|exception handling disabled|static.assert)).']
    file: ['/include/(?:c10|ATen|torch|THC?|th)/', '^(?:c10|ATen|torch/csrc)/']
    unless: [In instantiation of, detected during, in expansion of macro, expanded from macro, see reference to]
    first: true
    rank: weak
    explanation: torch's own {file} doesn't compile here. Most likely this torch doesn't suit the package, or this nvcc and compiler.
  - error: ['^(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|static.assert|STATIC_ASSERT|no match|no instance|no operator)).']
    file: ['/(?:Eigen|eigen)/src/', '/include/(?:boost|glm|absl|fmt|spdlog|nlohmann|google/protobuf|cutlass|cute)/']
    unless: [In instantiation of, detected during, in expansion of macro, expanded from macro, see reference to]
    first: true
    rank: weak
    explanation: "{file}, a header of a library that the code includes, doesn't compile here. Most likely that library's release doesn't suit this nvcc or compiler."
    fix: Use a newer release of that library, or the CUDA and compiler that the project's README names.
  - error: ['.']
    file: ['\.cudafe1\.stub\.c$']
    unless: [__cudaLaunch]
    first: true
    explanation: The host compiler rejects code that nvcc generated. This release of nvcc mistranslates something in the source.
    fix: Build with another release of the toolkit, or take a newer release of the package.
  - says: ["error C2589 : '\\(' : illegal token on right side of '::'"]
    explanation: Windows' own headers define `min` and `max` as macros, which breaks the code's `std::min` and `std::max`.
    fix: Run `set CL=/DNOMINMAX` and build again.
