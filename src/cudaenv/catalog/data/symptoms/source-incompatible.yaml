# Symptoms of one package come first, then those of one change in torch, CUDA, a compiler or Python, then the general ones.
explanation: The package's source doesn't compile with these versions of torch, CUDA and the compiler.
fix: Take a release of the package that supports your versions, or the torch and CUDA that its README names. Or let cudaenv choose them.
commands: {cudaenv: {}}
own: {fix: 'Take another release of the package, or the versions that its README names, with --torch and --cuda.'}
symptoms:
  - error: ['^expected a']
    file: ['cuda/std/.*vector_types\.h']
    when: [pytorch3d|pulsar]
    rank: certain
    explanation: pytorch3d up to 0.7.8 defines `uint` and `ushort` as macros on Windows, which breaks libcu++'s vector types in CUDA 12.6 and later.
    fix: Use pytorch3d 0.7.9. Its `stable` tag may be older, so name the version.
    commands: {cudaenv: {pkg: pytorch3d>=0.7.9}}
  - error: ['^expected a']
    file: ['cuda/std/.*vector_types\.h']
    explanation: The code defines a macro such as `uint` or `ushort`, which breaks libcu++'s vector types in CUDA 12.6 and later.
  - error: ['make_float3[^\n]{0,100}(?:ambiguous|matches the argument list)|^''make_float3'' :']
    file: [pulsar/]
    explanation: pytorch3d 0.7.5 defines its own make_float3, which clashes with the one that the headers of CUDA 12.3 bring in.
    fix: Use pytorch3d 0.7.6 or later.
    commands: {cudaenv: {pkg: pytorch3d>=0.7.6}}
  - error: [has no member 'InternalWarpReduce']
    explanation: The code uses cub::BlockReduce for a block of one thread, which this CUB can't compile. pytorch3d up to 0.7.3 does so.
  - error: ['is ambiguous|has no member']
    file: [nvtx3?/|nvtx3\.hpp]
    explanation: The package carries its own NVTX headers, which clash with the ones that this toolkit's CUB includes.
    fix: Turn CUB's use of NVTX off, and build again.
    commands: {set: {NVCC_APPEND_FLAGS: -DNVTX_DISABLE}}
  - error: [invalid type conversion]
    file: [nanobind/nb_func\.h]
    rank: certain
    explanation: nanobind 2.1.0 has a workaround for MSVC that nvcc can't compile on Windows.
    fix: Use nanobind 2.2.0 or later, which leaves the workaround out under nvcc.
    commands: {pip: [nanobind>=2.2.0]}
    create: {pkg: nanobind>=2.2.0}
  - error: [declared but never referenced]
    file: [nanobind/nb_]
    explanation: nvcc warns about this nanobind's headers, and the project treats warnings as errors.
    fix: Use nanobind 2, or silence those warnings.
    commands: {set: {NVCC_APPEND_FLAGS: '-diag-suppress=177,550'}}
  - says: ["nvcc fatal : 's' : expected a number"]
    explanation: nanobind before December 2023 passes `-Os` to nvcc, which doesn't take it.
    fix: Give `nanobind_add_module` the option NOMINSIZE, or use a newer nanobind.
    commands: {pip: [nanobind>=2.2.0]}
  - error: [more than one instance of overloaded function 'std::__to_address'|call of overloaded '__to_address]
    explanation: The code keeps a Thrust type in a std::shared_ptr, where the libcu++ of recent toolkits makes `__to_address` ambiguous.
  - says: ["hidden symbol '_Z\\w+' isn't defined|undefined hidden symbol '?_Z\\w+|(?:undefined reference to|LNK20\\d\\d)[^\\n]{0,100}pulsar::Renderer::"]
    when: [pulsar|cudafe1|nvcc|cuda-13]
    explanation: CUDA 13 gives kernel templates internal linkage, so a kernel instantiated in one file can't be launched from another.
    fix: Turn that off, delete build/ and build again.
    commands: {set: {NVCC_APPEND_FLAGS: -static-global-template-stub=false}}
    create: {}
  - error:
      - 'argument types are: \((?:[^)]{0,80}, )?(?:(?:ptrdiff_t|int64_t|long long|size_t), (?:const )?long\b(?! long)|long, (?:ptrdiff_t|int64_t|long long))'
      - "'(?:const )?(?:long|int64_t|__int64) \\*' (?:is incompatible with parameter of type|to) '(?:const )?(?:long|int64_t|__int64) \\*'"
    symbol: ['data(?:_ptr)?<long(?: const)?>']
    context: windows
    explanation: The code assumes that `long` has 64 bits, as on Linux. On Windows it has 32, and no choice of versions changes that, so cudaenv can't prevent it.
    fix: Change `long` to `int64_t` in the source, or build on Linux, as in WSL.
    commands: {run: [wsl --install]}
  - error: ["^'std' : (?:ambiguous|[^\\x00-\\x7f])"]
    when: [compiled_autograd\.h]
    explanation: A header of torch 2.9 and later doesn't compile under nvcc on Windows unless USE_CUDA is defined.
    fix: Define it, and build again.
    commands: {set: {NVCC_APPEND_FLAGS: -DUSE_CUDA}}
  - error: [invalid combination of type specifiers|expected (?:an identifier|a member name)]
    file: ['cub/.*dispatch_segmented_sort']
    explanation: Windows' headers define `small` as a macro, and CUB uses that word as a name.
    fix: Leave that header out, and build again.
    commands: {set: {NVCC_APPEND_FLAGS: -DWIN32_LEAN_AND_MEAN}}
  - header: ['THC?/.*|THC(?:UNN)?\w*\.(?:h|cuh)']
    undeclared: ['TH(?:C|Cuda|Float|Long|Int|Byte|Double)[A-Z_]\w*|TH(?:Error|ArgCheck|Assert\w*)']
    unless: ['/torch/lib/TH(?:PP|CS|CUNN|D)/|luarocks[_/]']  # These trees build THC themselves.
    explanation: The code uses {name} from torch's old TH and THC libraries, which torch 1.11 removed.
  - error: ["DeprecatedTypeProperties'[^\\n]{0,40}to '(?:const )?(?:c10|at)::ScalarType|scalar_type[\\s\\S]{0,200}?DeprecatedTypeProperties"]
    explanation: The code passes `tensor.type()` to AT_DISPATCH, which torch 2.6 no longer accepts.
    fix: Change `.type()` to `.scalar_type()` in each AT_DISPATCH call, or use torch 2.5.
    commands: {torch: {torch: '2.5'}}
    create: {torch: '2.5'}
  - undeclared: [AT_CHECK|AT_INTLIST]
    explanation: The code uses {name}, which torch 1.5 removed. TORCH_CHECK replaces AT_CHECK.
  - undeclared: ['D?CHECK_(?:EQ|NE|LT|LE|GT|GE|NOTNULL)']
    unless: [glog|caffe/]
    explanation: The code uses {name}, which torch's headers defined until 1.12. It is now TORCH_{name}.
  - header: ['torch/(?:extension|script|library|types)\.h']
    when: [torch/lib/include]
    explanation: The code includes {name}, and this torch, 1.0 or older, doesn't have it yet.
  - says:
      - extra_postargs\['(?:cxx|nvcc)'\][\s\S]{0,200}?KeyError
      - torch\.utils\.ffi is deprecated|(?:No module named|from|module) 'torch\.(?:utils\.(?:ffi|cpp_extension)|legacy)'(?! import)
      - _(?:write_ninja_file\w*|jit_compile|get_cuda_arch_flags)\(\) (?:got|missing|takes)
    explanation: The package builds itself with a part of torch's extension builder that this torch has removed or changed.
  # Not the headers that every release has: without those, it is the include path that is wrong.
  - header: ['(?:ATen|c10|caffe2|torch/(?:csrc|headeronly))/(?!(?:ATen|Tensor|core/Tensor|cuda/CUDA(?:Context|Guard|Stream))\.h|cuda/impl/cuda_cmake).*']
    rank: weak
    explanation: The code includes {name}, which this release of torch doesn't have.
  - undeclared:
      - (?:at|torch|c10)::(?:optional|nullopt|variant|string_view|IntList|Type|CPU|CUDA|getType|Variable|k?Float8\w+|BFloat16|i?rfft|gesv|solve|symeig|eig|_?th\w*_\w+)
      - (?:at|c10)::(?:Type|Context|DeprecatedTypeProperties|ScalarType|TensorImpl|StorageImpl)::\w+|(?:c10::guts|torch::(?:stable|headeronly|linalg))(?:::\w+)?
      - (?:at|torch)::Tensor(?:Base)?::(?:type_id|toC\w+|is_(?:hip|meta|xpu|variable)|packed_accessor(?:32|64)|(?:mutable|const)_data_ptr|sym_\w+)
      - TORCH_(?:CHECK|LIBRARY\w*)|PackedTensorAccessor(?:32|64)
    error: ["incomplete type '(?:struct )?TH\\w*(?:Tensor|Storage|State)|'(?:const )?at::(?:Type|TypeExtendedInterface|DeprecatedTypeProperties)\\b"]
    explanation: The code was written for another release of torch's C++ interface.
  - error: [need 'typename' before]
    file: [ATen/core/List_inl\.h]
    explanation: This nvcc mistranslates torch's {file} as C++17.
    fix: Build with an older toolkit, or as C++20.
    commands: {set: {NVCC_APPEND_FLAGS: -std=c++20}}
  - error: ['^cannot call member function[^\n]{0,200}_M_set_sharable']
    explanation: The first release of CUDA 10.1 mistranslates std::basic_string. Its update 2 doesn't.
  - undeclared: ['__T\d+']
    context: windows
    first: true
    explanation: nvcc up to 10.2 generates names for Thrust's and CUB's templates that MSVC rejects. The fault comes and goes.
  - undeclared: [__assert_fail]
    file: ['/cuda_\w+\.hpp']
    explanation: The toolkit's {file} uses `assert` before anything has declared it.
    fix: Have nvcc include its header, and build again.
    commands: {set: {NVCC_APPEND_FLAGS: -include cassert}}
  - error: ["^(?:template argument \\d+ is invalid|too few arguments for template template|expansion pattern|alias template|expected primary-expression before 'class)"]
    file: [pybind11/]
    first: true
    rank: weak
    explanation: This nvcc can't compile pybind11's {file}. It needs a newer toolkit, or <torch/types.h> for <torch/extension.h> in the .cu files.
  - says: ["nvcc fatal : Unknown option '-?(?:W(?:all|extra|no-|l,)|fPIC|pthread|f?openmp)"]
    when: [libtorch|CMakeFiles]
    rank: weak
    explanation: The build hands nvcc a flag for the host compiler, usually one that a library's CMake target passes on.
    fix: Have nvcc forward such flags, as it can from CUDA 10.2.
    commands: {set: {NVCC_PREPEND_FLAGS: -forward-unknown-to-host-compiler}}
  - says: [uses too much shared data]
    when: ['Entry function ''_ZN\d+(?:cub|thrust|cutlass)|pip-install-']
    rank: weak
    explanation: One of the package's kernels needs more static shared memory than one of the build's targets has.
    fix: Build for this machine's GPU alone. If that is the target that fails, the package needs another GPU or toolkit.
    commands: {unset: [TORCH_CUDA_ARCH_LIST, CUDAARCHS], build: again}
  - undeclared: ['(?:FLT|DBL)_(?:MAX|MIN|EPSILON)']
    explanation: The code uses {name} without including <cfloat>. Older CUDA headers happened to include it.
    fix: Add `#include <cfloat>` to that file, or have nvcc include it.
    commands: {set: {NVCC_APPEND_FLAGS: -include cfloat}}
    create: {}
  - undeclared: ['(?:std::)?u?int(?:8|16|32|64|ptr|max|_fast\d+|_least\d+)_t']
    explanation: The code uses {name} without including <cstdint>. The headers of gcc before 13 happened to include it.
    fix: Add `#include <cstdint>` to that file, or have the compilers include it.
    commands: {set: {NVCC_APPEND_FLAGS: -include cstdint, CXXFLAGS: -include cstdint}}
    windows: {set: {NVCC_APPEND_FLAGS: -include cstdint, CL: /FIcstdint}}
    create: {}
  - undeclared:
      - std::(?:mem(?:cpy|set|cmp|move)|str(?:len|cmp|cpy)|(?:runtime|logic)_error|invalid_argument|out_of_range|numeric_limits|exchange|atomic|accumulate|iota|array|function|mutex|chrono|find_if|optional)
      - U?INT(?:8|16|32|64)?_M(?:AX|IN)|U?L?LONG_M(?:AX|IN)|CHAR_BIT|SIZE_MAX|PRI[dux]64
    first: true
    rank: weak
    explanation: The code uses {name} without including its header, which the headers of another compiler or toolkit happened to include.
  - undeclared: ['texture|surface|cuda(?:Bind|Unbind)(?:Texture|Surface)\w*|textureReference']
    explanation: The code uses texture references, which CUDA 12 removed.
    fix: Take a release of the package that uses texture objects, or build with CUDA 11.8.
    commands: {cudaenv: {cuda: '11.8'}}
  - says: [__CUDACC_VER__ is no longer supported]
    explanation: The code, often an old Eigen or Boost, reads `__CUDACC_VER__`, which CUDA 9 removed.
  - error: ['extended __device__ lambda in a context that requires querying its return type']
    explanation: From CUDA 12, host code may not ask for the return type of a `__device__` lambda, unless `cuda::proclaim_return_type` wraps it.
  - says: [cl\.exe with traditional preprocessor is used]
    rank: certain
    explanation: This toolkit's CCCL headers need MSVC's conforming preprocessor, and the package doesn't turn it on.
    fix: Turn it on, and build again.
    commands: {set: {CL: '/Zc:preprocessor'}}
  - error: ['does not override|abstract class']
    when: ['nvinfer1::']
    explanation: The code implements TensorRT's interfaces as another major version of TensorRT declared them.
  - undeclared:
      - cudaDeviceProp::(?:clockRate|memoryClockRate|deviceOverlap|kernelExecTimeoutEnabled|computeMode|maxTexture1DLinear|singleToDouble\w+)
      - cub::(?:Max|Min|Sum|Equality|Inequality|LaneId|WarpId|CTA_SYNC|WARP_SYNC|BFE|If|Int2Type|FpLimits|\w+putIterator)
      - thrust::(?:(?:un|bin)ary_function|identity|null_type|optional|not[12])|cudaThread(?:Synchronize|Exit|[GS]et\w+)|PFN_cu\w+
    error: ['(?:too few arguments|no suitable constructor|could not convert|cannot convert)[\s\S]{0,300}?(?:cuCtxCreate|cudaMemLocation|cudaGraphGetEdges|cudaStreamGetCaptureInfo)']
    explanation: The code uses a part of the toolkit that CUDA 13 removed or changed.
    fix: Take a newer release of the package, or build with CUDA 12 and a torch made for it.
    commands: {cudaenv: {cuda: '12.8'}}
  - undeclared:
      - thrust::(?:(?:stable_)?(?:sort|partition)|remove|replace|unique|reduce|transform|copy|count|find|fill|gather|scatter|for_each|merge|reverse|(?:in|ex)clusive_scan)(?:_(?:by_key|copy|if|n|reduce))*
      - thrust::(?:device|host|seq|sequence|\w+_element|distance|(?:make_)?(?:tuple|pair|\w+_iterator)|get|tie|swap|cuda|(?:lower|upper)_bound|(?:device|host)_(?:vector|ptr))
    explanation: The code uses {name} without including its header. Older Thrust headers included one another.
  - says: ['Instruction ''(?:shfl|vote)'' without ''\.sync'' is not supported']
    undeclared: ['__(?:shfl(?:_up|_down|_xor)?|any|all|ballot)']
    explanation: The code uses warp functions without `_sync`, which don't exist for sm_70 and later.
  - says:
      - requires \.target sm_\d+ or higher|not supported on \.target|CUDA (?:atomics|synchronization primitives) are only supported for sm_
      - Unresolved extern function '\w{0,200}?(?:__nv_bfloat16|__half|__nv_fp8)
    error: ['function ''atomic(?:Add|CAS)'' matches the argument list(?! argument types are: \((?!(?:double|(?:__)?half2?|(?:__)?nv_bfloat162?|c10::\w+|unsigned short) \*))']
    undeclared: ['__(?:dp4a|ldg|nanosleep|h(?:fma|add|sub|mul|div|neg|max|min)\w*|\w*bfloat16\w*|reduce_\w+_sync|match_any_sync|cvta_\w+|half22float2|nv_cvt_\w+)|nvcuda(?:::wmma)?|atomic[A-Z]\w+_(?:block|system)']
    explanation: The code uses a GPU feature that one of the build's targets, or this toolkit, doesn't have.
    fix: Build for this machine's GPU alone. If that is the target that fails, the package needs another GPU or toolkit.
    commands: {unset: [TORCH_CUDA_ARCH_LIST, CUDAARCHS], build: again}
  - error: ["function '(?:atomic[A-Z]\\w+|__h\\w+|__ldg|lerp|make_\\w+\\d|operator\\W{1,2})\\([^\\n]{0,100}has already been defined|redefinition of '[^\\n]{0,40}(?:atomicAdd|__h\\w+)\\("]
    explanation: The code defines a helper that this release of CUDA or C++ has itself.
  - error: ['ISO C\+\+1[7z] does not allow|-Wincompatible-pointer-types']
    undeclared: ['std::(?:auto_ptr|random_shuffle|(?:un|bin)ary_function|bind(?:1st|2nd)|ptr_fun|mem_fun\w*|result_of\w*)']
    explanation: The code uses something that this compiler, or the C++ standard that it now follows, no longer accepts.
  - error:
      - (?:ambiguous '\?' operation|more than one (?:operator|conversion function|user-defined conversion|instance of overloaded function))[\s\S]{0,300}?(?:__half|\bhalf\b|bfloat16)
      - no (?:operator|suitable (?:user-defined )?conversion|suitable constructor)[\s\S]{0,200}?(?:__half|\bhalf\b|__nv_bfloat16)
    rank: weak
    explanation: The code's half-precision arithmetic doesn't fit the operators that this toolkit defines. torch turns those operators off for extensions.
    fix: If an operator is missing, turn them on. If one is ambiguous, write -D for -U.
    commands: {set: {NVCC_APPEND_FLAGS: -U__CUDA_NO_HALF_OPERATORS__ -U__CUDA_NO_HALF_CONVERSIONS__ -U__CUDA_NO_HALF2_OPERATORS__}}
  - undeclared:
      - cusparse(?:[SDCZX](?:csr|coo|gtsv|gemmi|hyb|dense2|csc2)\w*|(?:SolveAnalysis|Hyb|SpMM|SpGEMM)\w*)|(?:CUSPARSE|CUBLAS|CUBLASLT|CUDNN)_[A-Z\d_]+
      - CUDA_R_(?:16BF|[48]F_\w+)|__nv_fp[468]\w+|CUtensorMap\w*|cuda(?:Error(?!String|Name)|DevAttr|Graph|StreamCapture|MemPool)[A-Z_]\w+|cuda(?:Malloc|Free)Async|__grid_constant__
    header: ['(?:math_functions|device_functions)\.hpp|thrust/(?:system/cuda/)?detail/.*|(?:texture_fetch|surface)_functions\.h|cub/iterator/\w+put_iterator\.cuh']
    explanation: The code uses {name}, which this release of CUDA or its libraries doesn't have. It was written for an older or a newer one.
  - says:
      - only support(?:ed on|s) CUDA \d+\.\d+ and above|requires? CUDA \d+\.\d+ or (?:higher|later|newer|above)|CUDA version is too (?:low|old)|CUDA \d+\.\d+ or higher is required
      - "nvcc fatal : Unknown option '-?-(?:threads|extended-lambda|forward-unknown-to|compress-mode|static-global-template|split-compile|diag-suppress)"
      - 'error : (?:Unknown modifier ''\.|Not a name of any known instruction|Feature ... requires PTX ISA)'
    rank: weak
    explanation: The package needs a newer CUDA toolkit than the nvcc that it found.
    fix: Put the version in the message first on PATH and in `CUDA_HOME`, with a torch built for it. This shows which one is first now.
    commands: {run: [nvcc --version]}
    own: {fix: Take a newer toolkit., flags: [--cuda, '>=12.8']}
  - header: ['(?:unistd|sys/(?:time|mman|socket|resource)|pthread|dlfcn|getopt|dirent)\.h|parallel/\w+']
    undeclared: ['u(?:int|short|long)|ssize_t|clock_gettime|gettimeofday|posix_memalign|usleep|M_PI\w*|__builtin_\w+|__attribute__|and|or|not|__u?int128\w*']
    error: ['is undefined in device code|^expression (?:must have a constant value|did not evaluate to a constant)|^asm operand type size|^name must be a namespace name|requires a narrowing conversion|__host__ function\(''_']
    says: ["D8021 :[^\\n]{0,40}/W"]
    library: ['m|pthread|stdc\+\+|gomp|dl|rt|aio']
    context: windows
    rank: weak
    explanation: The package was written for gcc on Linux, and uses something that MSVC lacks.
    fix: Take a release of the package that supports Windows, or build on Linux, as in WSL.
    commands: {run: [wsl --install]}
  # Only MSVC leads to these, so they need no other sign of Windows.
  - error: ["__host__ function\\('(?:__(?:floor|ceil|round|trunc|copysign)f|(?:std::)?(?:pow|isnan|isinf|isfinite|signbit)<)|^'#' (?:not expected here|: invalid character)|intrinsic function, cannot be defined"]
    symbol: ['^''?(?:__declspec\(dllimport\))?[^\n(]{0,100}__cdecl (?:at|c10|torch)::']
    rank: weak
    explanation: The package was written for gcc on Linux, and uses something that MSVC, or torch's Windows libraries, lack.
    fix: Take a release of the package that supports Windows, or build on Linux, as in WSL.
    commands: {run: [wsl --install]}
  - says: ["error C2589 : '\\(' : illegal token on right side of '::'"]
    explanation: Windows' own headers define `min` and `max` as macros, which breaks the code's `std::min` and `std::max`.
    commands: {fix: 'Turn those macros off, and build again.', set: {CL: /DNOMINMAX}}
  - error: ["member '[^\\n]{0,100}' may not be initialized|a member with an in-class initializer must be const"]
    file: ['/include/(?:c10|ATen|torch|pybind11)/']
    explanation: A header of this torch doesn't compile under nvcc with MSVC. It needs a newer torch, or <ATen/ATen.h> for <torch/extension.h> in the .cu files.
  - header: ['(?:[a-z]mm|x86)intrin\.h|cpuid\.h']
    says: ['(?:unrecognized command.line|unsupported) option ''-m(?:sse[\d.]*|avx2?|fma|f16c|64)\b']
    when: [aarch64|arm64|ppc64]
    explanation: The package was written for x86 processors, and this machine has another kind.
  - says: ["error : unsupported option '-fopenmp'"]
    explanation: The package uses OpenMP, which Apple's clang doesn't have.
    fix: Build on Linux, or with LLVM's own clang.
    commands: {run: [brew install llvm libomp, 'export CC="$(brew --prefix llvm)/bin/clang" CXX="$(brew --prefix llvm)/bin/clang++"']}
  - header: ['sys/sysctl\.h|xlocale\.h|stropts\.h']
    explanation: The code includes {name}, which glibc has removed.
  - header: ['longintrepr\.h']
    undeclared: ['(?:PyThreadState|_ts|PyFrameObject|_frame|PyLongObject|_longobject|PyTypeObject|_typeobject|PyCodeObject)::\w+|_Py\w+|PyUnicode_(?:AS_UNICODE|GET_SIZE|FromUnicode)']
    error: ["(?:incomplete|undefined) type '(?:PyFrameObject|(?:struct )?_frame)|too (?:few|many) arguments to function '[^\\n]{0,30}(?:_Py[A-Z]|PyCode_New)"]
    says: ["No module named '?(?:imp|distutils(?:\\.(?:util|core|cmd))?|numpy\\.distutils|cPickle|Queue|c?StringIO|ConfigParser|urllib2|urlparse|httplib|HTMLParser|Tkinter|__builtin__)(?![\\w.])|cannot import name '\\w+' from '(?:collections|fractions)'|module '(?:pkgutil|configparser|collections|inspect|time|asyncio|ast)' has no attribute '(?:[A-Z]\\w+|getargspec|clock|coroutine)'|mutable default <class '\\w+\\."]
    explanation: The package, or the pybind11, Cython or setuptools that it uses, is older than this Python.
    fix: Take a newer release of the package or of that tool, or use Python 3.10.
    commands: {cudaenv: {python: '3.10'}}
  - says: ['SyntaxError : (?:invalid syntax(?!\. Perhaps)|f-string|future|Non-ASCII|parenthesized)', "TypeError : (?:'type' object is not subscriptable|unsupported operand type\\(s\\) for \\|: '(?:type|types\\.|_?\\w*Meta))"]
    frame: ['^\S*(?:-packages|/pip-install-\w+)/']
    unless: ['/python3\.1\d/[^\n]*\n(?![^\n]*\b(?:async|type|except|print|exec|def|class|match|case|raise)\b)[^\n]*\s[\s^]*SyntaxError : invalid syntax']  # No newer syntax is in that line.
    rank: weak
    explanation: A published package is written for another version of Python than this one, most likely a newer one.
    commands: {fix: 'Use the Python that the package names, or an older release of the package. This shows which Python runs.', run: [python --version]}
    own: {fix: Take a newer Python., flags: [--python, '>=3.10']}
  - says:
      - 'Python version mismatch|Error :[^\n]{0,60}(?:Python (?:version )?(?:>= )?3\.\d+[^\n]{0,20}required|requires Python (?:>= )?3)|\.so: undefined symbol : _?Py[A-Z_]'
      - Error :[^\n]{0,80}(?:only supports Linux|Windows (?:is )?(?:currently )?not (?:yet |currently )?supported|not supported on Windows)
      - Missing parentheses in call to 'print'|async=\w+\)[^\n]{0,80}\s[\s^]*SyntaxError|name '(?:xrange|unicode|basestring|reload|execfile|raw_input)' is not def
      - for Python 2(?:\.[x7])? only|import (?:urllib|http)\.\w+[^\n]{0,60}\sImportError:\sNo module|[Pp]ython version (?:needs to|must|should) be|(?:not (?:yet )?supported (?:on|in|with|for)|(?:does not|doesn't) support) Python v?[23]|Python interpreter version \([\d.]+\) is newer|active version of Python|No module named '(?:(?:py)?audioop|cgi|imghdr|telnetlib|pipes|crypt)'
      - ^match \w[^\n]{0,80}:\s[\s^]*SyntaxError
      - cannot find context for 'fork|\((?:not a mach-o file|mach-o file, but is an incompatible)|Error:[^\n]{0,120}MPS (?:backend|device|framework)(?! out of)
      - Object of unsupported type:\s'_MISSING_TYPE|cannot import name '\w+' from '(?:typing|contextlib|functools|itertools|dataclasses)'|from (?:typing|contextlib|functools|abc) import[^\n]{0,200}\sImportError:\scannot import|future feature annotations|for \|:\s'type' and|Python (?:version )?3\.\d+[^\n]{0,60}(?:not (?:yet )?|are )supported|No module named '(?:fcntl|resource|pwd|termios)'|module '(?:os|signal)' has no attribute '(?:uname|fork|get[a-z]+id|setsid|sched_\w+|SIG[A-Z]+\d?)'|Wstrict-prototypes'\s[\s^]*AttributeError
    rank: weak
    explanation: The package was written or built for another version of Python, or another system, than this one.
    commands: {fix: 'Use the Python and system that it names, or another release of it. This shows which Python runs.', run: [python --version]}
  - undeclared: ['_?PyArray_Descr::\w+|NPY_(?:IN_ARRAY|OWNDATA|C_CONTIGUOUS)']
    says: ['Exception values are incompatible\. Suggest adding ''noexcept|\.pyx:\d+:\d+: ''(?:int|long)_t'' is not a type identifier|Cython\.Compiler\.Errors\.CompileError|AttributeError : (?:''build_ext'' object has no attribute '')?cython_sources']
    explanation: The package was written before NumPy 2 or Cython 3.
    fix: Take a newer release of the package, or build against the older ones.
    commands: {pip: [numpy<2, cython<3], build: again}
  - says: ["UnicodeDecodeError : '(?:gbk|charmap|cp\\d+|ascii)' codec"]
    frame: ['^\S*(?:setup\.py|/encodings/\w+\.py|/pathlib[\w/]*\.py|<string>)']
    context: build
    rank: weak
    explanation: The package's setup.py reads a UTF-8 file in this system's own encoding.
    commands: {fix: 'Make UTF-8 the default, and build again.', set: {PYTHONUTF8: '1'}}
  - says: [Compatibility with CMake < 3\.5 has been removed]
    explanation: The project asks for the behaviour of a CMake older than 3.5, which CMake 4 dropped.
    fix: Give it that of 3.5, and configure again.
    commands: {set: {CMAKE_POLICY_VERSION_MINIMUM: '3.5'}}
    create: {}
  - undeclared:
      - (?:thrust|cub|cuda|cooperative_groups|nvcuda|nvinfer1|cutlass|cute|c10d?|caffe2|pybind11::detail)::(?:\w+::)*\w{4,}
      - (?:at|torch)::(?:(?:cuda|native|detail|jit|autograd|impl|vec\w*)::(?:\w+::)*\w{4,}|_\w+|[A-Z]\w+|[a-z]+[A-Z]\w+)
      - (?:TORCH|AT|C10|CAFFE2?|THRUST|CUB|CUFFT|CUSOLVER|CUPTI|NVML|NCCL|NVRTC|OPTIX|CU|CUDA_ERROR)_[A-Z\d_]+
      - (?:cublas(?:Lt)?|cusparse|cusolver|cudnn|cufft|nvrtc|nvml|nccl|cupti|nvjpeg|[oO]ptix)[A-Z]\w+|cu(?:Ctx|Mem|Stream|Func|Launch|Module|Library)\w+|cuda(?:Func|Launch|Occupancy)\w+
      - __\w*half\w*|__nv_\w+|CU[a-z]+[A-Z]\w+|__\w+_sync
    first: true
    rank: weak
    explanation: This version of the library has no {name}. Unless that is a typo, the code was written for another version.
  # The libraries' inner and fast-changing functions. A wrong call of an everyday one is the author's mistake.
  - error:
      - >-
        ^(?:too (?:many|few) arguments|no matching function|no instance of|no suitable|no operator|cannot convert|could not convert|argument of type|invalid initialization)[\s\S]{0,400}?(?:at::native::|at::(?:cuda::)?detail::|c10::(?:impl|guts|cuda::CUDACachingAllocator)|TensorIterator|torch::(?:jit|serialize)::|at::(?:CUDA)?Generator|c10d::|cudnn[A-Z]|cusparse[A-Z]|nccl[A-Z]|cudaGraph[A-Z]|nvinfer1::|THC\w|TH[A-Z]\w*(?:Tensor|Storage)_|cuda::std::(?:__\d::)?tuple<)
      - ^(?:reference to )?'(?:cuda|cub|thrust|byte|optional|nullopt|detail)' (?:is|:) ambiguous
    first: true
    rank: weak
    explanation: "{file} uses a part of torch or CUDA that differs between releases. Unless you have just written that line, the code is for another version."
  # A missing file or an #error tells of the machine, as does an error in the system's own headers.
  - error: ['\A(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|exception handling disabled|没有那个文件|No space left)).']
    file: ['^(?!/usr/lib/gcc|.*/include/(?:[\w-]+/)?(?:c\+\+|bits|sys)/|/usr/include/\w+\.h|.*/(?:MSVC|Kits)/).']
    context: published
    first: true
    rank: weak
    explanation: The error in {file} comes from the build of a published package. Most likely that package doesn't support these versions of torch, CUDA or the compiler.
  - error: ['\A(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|exception handling disabled|没有那个文件|No space left)).']
    file: ['^(?!/|\w:|.*/(?:MSVC|Kits)/).|/pip-req-build-']
    when: ['Cloning (?:https?|git|ssh)://|Collecting git\+|(?:Downloading|Using cached) \S{1,200}\.tar\.gz']
    unless: ['Processing (?:/|\./|\w:)|Obtaining file:|@ file:']
    first: true
    rank: weak
    explanation: The error in {file} comes from the build of a published package. Most likely that package doesn't support these versions of torch, CUDA or the compiler.
  # People edit a checkout, so there a missing semicolon or an unknown local name is no evidence.
  - error:
      - >-
        \A(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|exception handling disabled|没有那个文件|No space left))(?!expected
        (?:a )?'[;,)}]|syntax error : missing ';|calling a __device__ function|this declaration has no storage)(?!(?:(?:use of undeclared )?identifier )?'[a-z][a-z\d_]*' (?:is undefined(?! in)|was not declared|: undeclared|$)).
    file: ['^(?!/usr/lib/gcc|.*/include/(?:[\w-]+/)?(?:c\+\+|bits|sys)/|/usr/include/\w+\.h|.*/(?:MSVC|Kits)/).']
    building:
      - /(?:conda-bld|spack-stage|buildtrees|portage|easybuild|easy_install-\w+|luarocks_[\w.-]+)/|/(?:site|dist)-packages/(?!torch/|nvidia/|pybind11/|nanobind/|numpy/)
      - /(?i:third.?party|3rd.?party|submodules|_deps|external|extern|vendor|dependencies|custom_nodes|aten/src)/(?!libtorch|pybind11|nanobind)
      # An unpacked archive of a release or a branch.
      - /(?!(?i:cuda|libtorch|python|temp|lib\.|gcc|torch-|cub-|pybind11))[A-Za-z][\w.-]*-(?:master|main|v?\d+\.\d+\.\d+)/
    # These build the user's own project from an archive.
    unless: [build-via-sdist|Building source distribution|Building sdist]
    first: true
    rank: weak
    explanation: The error in {file} comes from the build of a published package. Most likely that package doesn't support these versions of torch, CUDA or the compiler.
  # The folders of a grown project, and an error that is not a plain slip or a stray line.
  - error: ['\A(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|没有那个文件|No space left|no storage class|conflict marker))(?!expected (?:a )?''[;,)}]|syntax error : missing '';|calling a __device__ function)(?!(?:(?:use of undeclared )?identifier )?''(?:[a-z][a-z\d_]*|[A-Z_]+)'' (?:is undefined(?! in)|was not declared|: undeclared|$)).']
    file: ['^(?!/usr/(?:lib|include)|.*/(?:MSVC|Kits|thrust|cub|Eigen|c\+\+|bits|(?:lib)?torch/include)/)(?:.*/)?(?:c?src|ops?|cuda|CUDA|kernels?|libs?|extensions?|plugins?|layers|cpp)/(?!ext/|include/)']
    context: checkout
    first: true
    rank: fallback
    explanation: "{file} doesn't compile here. Unless you have just edited it, it was written for other versions of torch, CUDA or the compiler."
  # Not where a template or a macro only passes on the caller's own mistake.
  - error: ['\A(?![^\n]{0,200}(?:No such file|file not found|[Cc]annot open|#error|exception handling disabled|static.assert|STATIC_ASSERT)).']
    file: ['/include/(?:c10|ATen|torch|THC?|boost|glm|absl|fmt|spdlog|nlohmann|google/protobuf|cutlass|cute)/|^(?:c10|ATen|torch/csrc)/|/(?:Eigen|eigen)/src/']
    unless: [In instantiation of|detected during|in expansion of macro|expanded from macro|see reference to]
    first: true
    rank: weak
    explanation: "{file}, a header of torch or of another library, doesn't compile here. Most likely its release doesn't suit the package, or this nvcc and compiler."
  - error: ['.']
    file: ['\.cudafe1\.stub\.c$']
    unless: [__cudaLaunch]
    first: true
    explanation: The host compiler rejects code that nvcc generated. This release of nvcc mistranslates something in the source.
  # A release's setup.py ran for its authors, so an exception in it tells of this Python or system.
  - says: ['\b(?:Attribute|Type|Name|Key|Index|Value|Unicode\w+)Error :']
    frame: ['^(?:<string>|\S*setup\.py)']
    when: ['/pip-(?:install|build-env)-|/uv/builds-v|(?:Downloading|Using cached) \S{1,200}\.tar\.gz|Getting requirements to build']
    unless: ['Processing (?:/|\./|\w:)|Obtaining file:|@ file:']
    rank: fallback
    explanation: The package's setup.py fails here. Most likely it was written for another Python, setuptools or system.
