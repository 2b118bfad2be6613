- "k.cu:1:10: fatal error: texture_fetch_functions.h: No such file or directory"
- "C:\\src\\k.cpp(4): error C3861: 'clock_gettime': identifier not found"
- "C:\\src\\k.cpp(4): error C2589: '(': illegal token on right side of '::'"
- "k.cu:1:10: fatal error: cub/iterator/transform_input_iterator.cuh: No such file or directory"
- '/cuda/include/cub/detail/nvtx3.hpp(1000): error: class "argb" has no member "red"'
- "ptxas fatal   : Unresolved extern function '_Z5scaleI13__nv_bfloat16ET_S1_'"
- "/env/torch/include/ATen/core/List_inl.h:202:52: error: need 'typename' before 'decltype(list)::difference_type'"
- "/usr/include/c++/7/bits/basic_string.tcc:1067:16: error: cannot call member function 'void _Rep::_M_set_sharable()' without object"
- 'C:\src\cub\util_type.cuh(800): error C2065: ''__T0'': undeclared identifier'
- '/cuda/include/cuda_fp8.hpp(750): error: identifier "__assert_fail" is undefined'
- |
  /env/torch/include/pybind11/cast.h: In instantiation of 'T cast()':
  /env/torch/include/pybind11/cast.h:1600:725: error: template argument 4 is invalid
- |
  [ 10%] Building CUDA object CMakeFiles/ext.dir/k.cu.o
  nvcc fatal   : Unknown option 'Wall'
- "ptxas error   : Entry function '_ZN3cub10SortKernelEv' uses too much shared data (0xc300 bytes, 0xc000 max)"
- 'k.cu(9): error: identifier "__half22float2" is undefined'
- 'k.cu(9): error: identifier "__half_as_ushort" is undefined'
- "error: dereferencing pointer to incomplete type 'THTensor'"
- "clang: error: unsupported option '-fopenmp'"
- 'loss.cu(40): error: identifier "CHECK_EQ" is undefined'
- |
  gcc -I/env/site-packages/torch/lib/include -c ext.cpp
  ext.cpp:1:29: fatal error: torch/extension.h: No such file or directory
- |
  post_cflags = extra_postargs['cxx']
  KeyError: 'cxx'
- '/cuda/include/crt/common_functions.h:64:24: error: token ""__CUDACC_VER__ is no longer supported."" is not valid in preprocessor expressions'
- 'k.cu(9): error: static assertion failed with "Attempt to use an extended __device__ lambda in a context that requires querying its return type in host code."'
- 'C:/cuda/include/cccl/cuda/std/__cccl/preprocessor.h(20): fatal error C1189: #error:  MSVC/cl.exe with traditional preprocessor is used.'
- |
  layer.h(30): error: member function declared with "override" does not override a base class member
  layer.h(30): warning: function "nvinfer1::IPluginV2::enqueue" is hidden
- 'layer.h(8): error: namespace "nvinfer1" has no member "IPluginFactory"'
- 'k.cu(20): error: calling a __host__ function("pow<float, int, void> ") from a __device__ function("f") is not allowed'
- "LINK : fatal error LNK1181: cannot open input file 'm.lib'"
- "aarch64-linux-gnu-g++: error: unrecognized command-line option '-mavx2'"
- 'cpus.cpp:3:10: fatal error: sys/sysctl.h: No such file or directory'
- "mask.c:70:27: error: too few arguments to function '_PyLong_AsByteArray'"
- "nms.pyx:20:23: 'int_t' is not a type identifier"
- "wrap.cpp:9:45: error: too few arguments to function 'void THFloatTensor_sum(THFloatTensor*, THFloatTensor*, int, int)'"
- '/var/tmp/portage/ext/k.cu(30): error: expression must have a class type'
- '/usr/include/eigen3/Eigen/src/Core/arch/CUDA/Half.h(90): error: class "__half" has no member "x"'
- "/tmp/tmpxft_1-6_k.cudafe1.stub.c:1:70: error: '::cuda' has not been declared"
- "src/conv_cuda.c:12:20: error: invalid use of incomplete type ‘THTensor {aka struct THTensor}’"
- 'CMake Error at CMakeLists.txt:148 (message): CUDA version is too low.'
- 'k.obj : error LNK2001: unresolved external symbol "bool __cdecl at::cuda::detail::canUse32BitIndexMath(class at::Tensor const &,__int64)"'
- 'C:/CUDA/v11.8/include\cub/device/dispatch/dispatch_segmented_sort.cuh(338): error: expected an identifier'
- |
  /home/me/.cache/torch_extensions/grad2/gridsample_cuda.cu(189): error: no instance of function template "at::native::safe_add_2d" matches the argument list
- "net/conv.h:46:82: error: too many arguments to function ‘cudnnStatus_t cudnnSetFilterNdDescriptor(cudnnFilterDescriptor_t, int)’"
- "ptxas /tmp/tmpxft_1-8_main.ptx, line 10944; error   : Unknown modifier '.mmio'"
- "nvcc fatal   : Unknown option '--threads'"
- 'k.cu(157): error: ambiguous "?" operation: second operand of type "const half" can be converted to third operand type "int", and vice versa'
- 'C:/src/uint128.h(189): error: calling a __host__ function("_udiv128") from a __host__ __device__ function("f") is not allowed'
- 'D:\ext\ops.cpp(9): error C3861: “AT_CHECK”: 找不到标识符'
- "D:\\pytorch3d\\csrc\\pulsar\\include\\./math.h(128): error C2668: “make_float3”: 对重载函数的调用不明确"
- 'k.cpp:9:15: error: ''nvmlProcessInfo_v1_t'' was not declared in this scope; did you mean ''nvmlProcessInfo_t''?'
- 'C:/CUDA/v12.6/include\cuda/std/__tuple_dir/vector_types.h(88): error: expected a ">"'
- '/src/csrc/pulsar/include/math.h:78:21: error: call of overloaded ''make_float3(float, float, float)'' is ambiguous'
- '/cuda/include/cub/block/specializations/block_reduce_raking.cuh(77): error: class "cub::WarpReduce<cub::KeyValuePair<int64_t, float>, 1, 0>" has no member "InternalWarpReduce"'
- '/src/3rdparty/cudf/detail/nvtx/ranges.hpp(38): error: "nvtx3::domain" is ambiguous'
- 'k.cu(12): error: function "__hmax(__half, __half)" has already been defined'
- 'old.cpp:9:7: error: ISO C++17 does not allow ''register'' storage class specifier'
- 'error: namespace "std" has no member "uintptr_t"'
- 'k.cu(9): error: namespace "thrust::THRUST_200700_890_NS" has no member "remove_if"'
- 'pmcl3d.c:625:10: error: call to undeclared function ''cudaThreadSynchronize''; ISO C99 and later do not support it'
- 'fft.cpp:8:9: error: ''rfft'' is not a member of ''at''; did you mean ''fft''?'
- 'k.cu(9): error: identifier "TORCH_CUDA_CU_API" is undefined'
- '/home/me/app/third_party/voxels/k.cu(30): error: no operator "*" matches these operands'
- |
  Collecting voxels
    Downloading voxels-1.2.tar.gz (40 kB)
  src/k.cu(30): error: expression must have a class type
- 'queue.cc:128:10: error: ''memcpy'' is not a member of ''std'''
- 'k.cu(262): error: class "at::Tensor" has no member "packed_accessor32"'
- 'k.cu(185): error: identifier "atomicExch_block" is undefined'
- 'C:/src/nanobind/include/nanobind/nb_func.h(82): error #177-D: variable "kwonly_pos_n" was declared but never referenced'
- '/usr/include/c++/13/bits/shared_ptr_base.h(1561): error: more than one instance of overloaded function "std::__to_address" matches the argument list:'
- 'C:\ext\layers\csrc\nms.cu(14): error: name must be a namespace name'
- |
  Collecting git+https://git.example/ext.git
  /tmp/pip-req-build-ab12/k.cu(30): error: expression must have a class type
- '/env/torch/include/ATen/core/ivalue_inl.h(120): error: qualified name is not allowed'
- |
  building 'pytorch3d._C' extension
  C:/CUDA/v12.8/include\cuda/std/__tuple_dir/vector_types.h(88): error: expected a ">"
- 'C:\env\nanobind\include\nanobind\nb_func.h(203): error : invalid type conversion'
- "nvcc fatal   : 's': expected a number"
- |
  ld: tmpxft_1_k.cudafe1.cpp: undefined reference to `void fill<true>(float*)'
  ld: ext.so: hidden symbol `_Z4fillILb1EEvPf' isn't defined
- 'k.obj : error LNK2001: unresolved external symbol "public: long * __cdecl at::TensorBase::data_ptr<long>(void)const "'
- "C:/env/torch/include/torch/csrc/dynamo/compiled_autograd.h(1134): error C2872: 'std': ambiguous symbol"
- 'C:\CUDA\v11.8\include\cub/device/dispatch/dispatch_segmented_sort.cuh(338): error: invalid combination of type specifiers'
- "roi.cu:5:10: fatal error: THC/THC.h: No such file or directory"
- 'roi.cu(283): error: identifier "THCudaCheck" is undefined'
- 'k.cu(28): error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType" exists'
- "k.cpp:28:5: error: cannot convert ‘const at::DeprecatedTypeProperties’ to ‘c10::ScalarType’"
- "iou.cpp:4:23: error: ‘AT_CHECK’ was not declared in this scope; did you mean ‘DCHECK’?"
- "ImportError: torch.utils.ffi is deprecated. Please use cpp extensions instead."
- "k.cu:2:10: fatal error: ATen/cuda/CUDAGraphsUtils.cuh: No such file or directory"
- 'shim.h(13): error: class "at::Type" has no member "scalarType"'
- 'knn.cu(90): error: identifier "FLT_MAX" is undefined'
- 'impl.h(24): error: namespace "std" has no member "uintptr_t"'
- "impl.h:40:3: error: ‘uint32_t’ does not name a type"
- "tex.cuh(63): error: texture is not a template"
- 'info.cu(45): error: class "cudaDeviceProp" has no member "clockRate"'
- "info.cpp:134:27: error: ‘struct cudaDeviceProp’ has no member named ‘memoryClockRate’"
- "info.cpp(118): error C2039: 'clockRate': is not a member of 'cudaDeviceProp'"
- 'ops.cuh(481): error: namespace "thrust" has no member class "unary_function"'
- |
  ctx.cu(20): error: too few arguments in function call
      cuCtxCreate_v4(&context, 0, device);
- "map.cu:7:11: error: no member named 'remove_if' in namespace 'thrust'"
- "ptxas k.ptx, line 90; error   : Instruction 'shfl' without '.sync' is not supported on .target sm_70 and higher"
- "ptxas k.ptx, line 58; error   : Instruction 'wgmma.fence' not supported on .target 'sm_120'"
- |
  grid.cu(24): error: no instance of overloaded function "atomicAdd" matches the argument list
              argument types are: (__half *, __half)
- 'k.cu(9): error: function "atomicAdd(double *, double)" has already been defined'
- |
  math.cu(393): error: more than one operator "!=" matches these operands:
              function "operator!=(const __half &, const __half &)"
- 'mm.cu(40): error: identifier "cusparseScsrmm2" is undefined'
- "RuntimeError: FlashAttention is only supported on CUDA 11.7 and above."
- 'D:/ext/k.cu(77): error: calling a __host__ function("__ceilf") from a __global__ function("pool") is not allowed'
- "cl : Command line error D8021 : invalid numeric argument '/Wno-sign-compare'"
- 'C:/env/torch/include\torch/csrc/jit/ir/ir.h(1347): error: member "torch::jit::ProfileOptionalOp::Kind" may not be initialized'
- |
  gcc -I/usr/include/python3.11 -c mask.c
  mask.c:196:12: fatal error: longintrepr.h: No such file or directory
- "pybind11/cast.h:446:36: error: invalid use of incomplete type ‘PyFrameObject’ {aka ‘struct _frame’}"
- "mask.c:50:9: error: ‘PyThreadState’ {aka ‘struct _ts’} has no member named ‘curexc_type’"
- "mask.c:61:9: error: ‘PyArray_Descr’ {aka ‘struct _PyArray_Descr’} has no member named ‘subarray’"
- "  Compatibility with CMake < 3.5 has been removed from CMake."
- 'k.cu(30): error: namespace "at::cuda" has no member "getApplyGrid"'
- '/tmp/pip-install-ab12/ext_34cd/csrc/k.cu(30): error: no instance of constructor "Tile" matches the argument list'
- "/usr/include/c++/13/bits/shared_ptr_base.h:1561:9: error: call of overloaded '__to_address(T*)' is ambiguous"
- |
  nvcc -c k.cu
  ld.lld: error: undefined hidden symbol `_Z4fillILb1EEvPf'
- 'k.obj : error LNK2019: unresolved external symbol "void __cdecl pulsar::Renderer::fill_bg<1>(void)"'
- |
  C:\src\k.cuh(32): error: no instance of function template "ceil_div" matches the argument list
      argument types are: (ptrdiff_t, long)
- 'C:\src\k.cu(32): error: argument of type "int64_t *" is incompatible with parameter of type "long *"'
- |
  k.cu(28): error: no instance of overloaded function "detail::scalar_type" matches the argument list
      argument types are: (at::DeprecatedTypeProperties)
- "ModuleNotFoundError: No module named 'torch.utils.ffi'"
- "TypeError: _jit_compile() missing 1 required positional argument: 'with_sycl'"
- "k.cpp:9:3: error: 'c10::guts' has not been declared"
- 'k.cu(9): error: identifier "TORCH_CHECK" is undefined'
- 'k.cu(9): error: identifier "INT_MAX" is undefined'
- 'k.cu(9): error: namespace "cub" has no member "LaneId"'
- 'k.cu(9): error: namespace "thrust" has no member "device"'
- "layer.cpp:30:9: error: invalid new-expression of abstract class type 'nvinfer1::Layer'"
- 'k.cu(9): error: identifier "__shfl_down" is undefined'
- "ptxas k.ptx, line 58; error   : Feature 'cp.async' requires .target sm_80 or higher"
- 'cuda/std/barrier:15:4: error: #error "CUDA synchronization primitives are only supported for sm_70 and up."'
- "k.cu:9:19: error: redefinition of 'double atomicAdd(double*, double)'"
- "k.cpp:9:8: error: 'random_shuffle' is not a member of 'std'"
- "mask.c:40:9: error: assignment to 'int *' from incompatible pointer type 'long int *' [-Wincompatible-pointer-types]"
- 'k.cu(9): error: no suitable conversion function from "__half" to "float" exists'
- 'k.cu(9): error: identifier "CUDA_R_8F_E4M3" is undefined'
- 'RuntimeError: ext requires CUDA 12.3 or higher'
- 'RuntimeError: CUDA 12.0 or higher is required to build the package.'
- 'C:\src\k.cpp(2): fatal error C1083: Cannot open include file: ''unistd.h'': No such file or directory'
- 'C:\src\k.cu(9): error: identifier "kEpsilon" is undefined in device code'
- 'C:\src\k.cu(9): error: expression must have a constant value'
- 'C:\src\k.cu(9): error: asm operand type size(4) does not match type/size implied by constraint ''l'''
- 'C:\src\k.cpp(9): error C2398: Element ''1'': conversion from ''size_t'' to ''int64_t'' requires a narrowing conversion'
- 'C:\src\k.cu(90): error: "#" not expected here'
- 'C:/env/torch/include\torch/csrc/jit/runtime/argument_spec.h(160): error: a member with an in-class initializer must be const'
- |
  aarch64-linux-gnu-g++ -c k.cpp
  k.cpp:2:10: fatal error: immintrin.h: No such file or directory
- "ModuleNotFoundError: No module named 'numpy.distutils'"
- "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"
- "Cannot assign type. Exception values are incompatible. Suggest adding 'noexcept' to the type of the function."
- 'k.cu(9): error: "cuda" is ambiguous'
- |
  g++ -I/env/torch/include -std=c++17 -c k.cpp
  k.cpp:3:6: error: 'optional' is not a member of 'std'
  k.cpp:3:6: note: 'std::optional' is defined in header '<optional>'; did you forget to '#include <optional>'?
- |
  File "/env/site-packages/ext/run.py", line 3
      match mode:
  SyntaxError: invalid syntax
- |
  File "/env/site-packages/ext/run.py", line 3, in <module>
  TypeError: 'type' object is not subscriptable
- 'ImportError: cannot import name ''Mapping'' from ''collections'''
- |
  C:\src> python train.py
  ModuleNotFoundError: No module named 'fcntl'
- 'ImportError: Python version mismatch: module was compiled for Python 3.7'
- 'RuntimeError: Python version >= 3.9 required.'
- 'ImportError: /src/ext/_C.so: undefined symbol: _Py_ZeroStruct'
- 'AssertionError: ext only supports Linux platform.'
- 'pool/csrc/pool.cpp:27:31: error: no match for ''operator-'' (operand types are ''at::Tensor'' and ''at::Tensor'')'
- 'SyntaxError: Missing parentheses in call to ''print''. Did you mean print(...)?'
- |2
      x = x.cuda(async=True)
                 ^
  SyntaxError: invalid syntax
- 'NameError: name ''xrange'' is not defined'
- 'ValueError: mutable default <class ''ext.Config''> for field common is not allowed'
- 'ImportError: cannot import name ''Literal'' from ''typing'''
- 'SyntaxError: future feature annotations is not defined'
- 'TypeError: unsupported operand type(s) for |: ''type'' and ''NoneType'''
- 'RuntimeError: Python 3.11+ not yet supported for torch.compile'
- 'AttributeError: module ''os'' has no attribute ''uname'''
- |2
      flag for flag in opt.split() if flag != "-Wstrict-prototypes"
  AttributeError: 'NoneType' object has no attribute 'split'
- |
  from contextlib import nullcontext
  ImportError: cannot import name 'nullcontext'
- 'This package is for Python 2.x only.'
- |2
      import urllib.error
  ImportError: No module named error
- 'ERROR The python version needs to be 3.10'
- 'RuntimeError: Dynamo is not supported on Python 3.12+'
- 'error: the configured Python interpreter version (3.14) is newer than the maximum'
- 'RuntimeError: No module found for the active version of Python (3.12)'
- 'ModuleNotFoundError: No module named ''audioop'''
- |2
      match mode:
            ^
  SyntaxError: invalid syntax
- 'ValueError: cannot find context for ''fork'''
- 'OSError: dlopen(ext.so): tried: ''ext.so'' (not a mach-o file)'
- 'TypeError: The MPS framework doesn''t support float64.'
- 'ValidationError: Object of unsupported type: ''_MISSING_TYPE'''
- 'Cython.Compiler.Errors.CompileError: ext/fast.pyx'
- 'AttributeError: cython_sources'
- |
  File "/tmp/pip-install-1/ext/setup.py", line 9, in <module>
      text = open('README.md').read()
  UnicodeDecodeError: 'gbk' codec can't decode byte 0xa4
- |
  File "/tmp/pip-install-1/ext/setup.py", line 9, in <module>
  KeyError: '__version__'
- |
  File "D:\src\app\libs\pointops\setup.py", line 8, in <module>
      flag for flag in opt.split() if flag != "-Wstrict-prototypes"
  AttributeError: 'NoneType' object has no attribute 'split'
- 'ModuleNotFoundError: No module named ''urlparse'''
- |
  Getting requirements to build wheel
    File "C:\env\Lib\pathlib.py", line 1059, in read_text
  UnicodeDecodeError: 'gbk' codec can't decode byte 0xad in position 6
- 'ImportError: Windows is currently not supported.'
- 'AssertionError: SplatKit only supports CUDA 12.0 and above.'
- 'math.h(97,15): error C2169: ''log2'': intrinsic function, cannot be defined'
- |
  File "/home/me/.cache/uv/builds-v0/.tmpAb/lib/python3.8/site-packages/setuptools/build_meta.py", line 318, in run_setup
  File "<string>", line 11, in <module>
  AttributeError: 'dict' object has no attribute '__EXT_SETUP__'
