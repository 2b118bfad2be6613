# Messages, by the breakage that each shows. Those under `none` show none.
thc-header:
  - "ops.cu:5:10: fatal error: THC/THC.h: No such file or directory"
  - "ops.cu(5): fatal error C1083: Cannot open include file: 'THC/THCGeneral.h': No such file or directory"
th-header:
  - "ops.cpp:5:10: fatal error: TH/TH.h: No such file or directory"
thc-state:
  - "ops.cpp:5:8: error: 'THCState' does not name a type"
thc-ceil-div:
  - 'ops.cu(40): error: identifier "THCCeilDiv" is undefined'
  - "ops.cpp:4:3: error: 'THCRoundUp' was not declared in this scope"
at-check:
  - "ops.cpp:9:23: error: 'AT_CHECK' was not declared in this scope; did you mean 'CHECK'?"
check-macros:
  - "ops.cpp:9:3: error: 'CHECK_EQ' was not declared in this scope"
  - 'ops.cu(9): error: identifier "DCHECK_LT" is undefined'
dispatch-on-type:
  - "ops.cpp:7:5: error: cannot convert 'const at::DeprecatedTypeProperties' to 'c10::ScalarType'"
  - 'ops.cu(7): error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "torch::headeronly::ScalarType" exists'
missing-cstdint:
  - 'ops.h(24): error: namespace "std" has no member "uintptr_t"'
  - "ops.h:3:1: error: 'uint32_t' does not name a type"
missing-cfloat:
  - 'ops.cu(90): error: identifier "FLT_MAX" is undefined'
missing-std-headers:
  - "ops.cpp:2:9: error: 'numeric_limits' is not a member of 'std'"
  - 'ops.cu(2): error: namespace "std" has no member "accumulate"'
  - 'ops.cu(2): error: identifier "assert" is undefined'
  - "ops.cpp:2:9: error: variable 'std::array<int, 3> sizes' has initializer but incomplete type"
thrust-includes:
  - 'ops.cu(3): error: namespace "thrust" has no member "device"'
  - 'ops.cu(3): error: namespace "thrust" has no member "sort_by_key"'
  - 'ops.cu(3): error: namespace "thrust" has no member "make_zip_iterator"'
thrust-functors:
  - 'ops.cu(3): error: namespace "thrust" has no member "unary_function"'
cub-operators:
  - 'ops.cu(3): error: namespace "cub" has no member "Max"'
cub-utilities:
  - 'ops.cu(3): error: namespace "cub" has no member "LaneId"'
  - 'ops.cu(3): error: identifier "CUB_MIN" is undefined'
cub-iterators:
  - 'ops.cu(3): error: namespace "cub" has no member "TransformInputIterator"'
  - "ops.cu:3:10: fatal error: cub/iterator/counting_input_iterator.cuh: No such file or directory"
nvtx-clash:
  - 'nvtx3.hpp(700): error: "nvtx3::domain" is ambiguous'
to-address:
  - 'shared_ptr_base.h(1561): error: more than one instance of overloaded function "std::__to_address" matches the argument list:'
  - "shared_ptr_base.h:1561:36: error: call of overloaded '__to_address(Table*)' is ambiguous"
memory-location:
  - 'ops.cu(3): error: no suitable constructor exists to convert from "int" to "cudaMemLocation"'
thread-functions:
  - 'ops.cu(3): error: identifier "cudaThreadSynchronize" is undefined'
own-atomic-add:
  - 'ops.cu(12): error: function "atomicAdd(double *, double)" has already been defined'
pkg-resources:
  - "ModuleNotFoundError: No module named 'pkg_resources'"
setuptools-internals:
  - "ImportError: cannot import name 'packaging' from 'pkg_resources' (/env/pkg_resources/__init__.py)"
  - "ModuleNotFoundError: No module named 'distutils.msvccompiler'"
needs-numpy:
  - "ModuleNotFoundError: No module named 'numpy'"
needs-cython:
  - "ModuleNotFoundError: No module named 'Cython'"
needs-pybind11:
  - "ModuleNotFoundError: No module named 'pybind11'"
needs-glm:
  - "ops.cu:1:10: fatal error: glm/glm.hpp: No such file or directory"
needs-eigen:
  - "ops.cu:1:10: fatal error: Eigen/Dense: No such file or directory"
needs-sparsehash:
  - "ops.cpp:1:10: fatal error: google/dense_hash_map: No such file or directory"
needs-openblas:
  - "ops.cpp:1:10: fatal error: cblas.h: No such file or directory"
  - "/env/bin/ld: cannot find -lopenblas: No such file or directory"
needs-boost:
  - "ops.cpp:1:10: fatal error: boost/geometry.hpp: No such file or directory"
needs-opengl:
  - "ops.cpp:1:10: fatal error: GL/gl.h: No such file or directory"
  - "/env/bin/ld: cannot find -lGL: No such file or directory"
needs-egl:
  - "ops.cpp:1:10: fatal error: EGL/egl.h: No such file or directory"
  - "/env/bin/ld: cannot find -lEGL: No such file or directory"
needs-zlib:
  - "ops.cpp:1:10: fatal error: zlib.h: No such file or directory"
  - "/env/bin/ld: cannot find -lz: No such file or directory"
needs-png:
  - "ops.cpp:1:10: fatal error: png.h: No such file or directory"
  - "/env/bin/ld: cannot find -lpng: No such file or directory"
needs-jpeg:
  - "ops.cpp:1:10: fatal error: jpeglib.h: No such file or directory"
  - "/env/bin/ld: cannot find -ljpeg: No such file or directory"
needs-json:
  - "ops.cpp:1:10: fatal error: nlohmann/json.hpp: No such file or directory"

texture-references:
  - "ops.cu(3): error: texture is not a template"
  - 'ops.cu(9): error: identifier "cudaBindTexture2D" is undefined'
device-properties:
  - 'ops.cu(3): error: class "cudaDeviceProp" has no member "clockRate"'
unsynchronised-warps:
  - 'ops.cu(3): error: identifier "__shfl_down" is undefined'
  - "ptxas ops.ptx, line 40; error   : Instruction 'shfl' without '.sync' is not supported on .target sm_70 and higher"
th-tensors:
  - "ops.cpp:3:1: error: 'THCudaTensor' was not declared in this scope"
torch-ffi:
  - "ModuleNotFoundError: No module named 'torch.utils.ffi'"
  - "ImportError: torch.utils.ffi is deprecated. Please use cpp extensions instead."
torch-six:
  - "ModuleNotFoundError: No module named 'torch._six'"
removed-python-modules:
  - "ModuleNotFoundError: No module named 'numpy.distutils'"
visible-gpu:
  - "NotImplementedError: Cuda is not availabel"
  - "RuntimeError: Found no NVIDIA driver on your system."
  - "  File \"setup.py\", line 4, in <module>\n    assert torch.cuda.is_available()\n           ^^^^^^^^^^^^^^^^^^^^^^^^^\nAssertionError"

none:
  - "UserWarning: Failed to initialize NumPy: No module named 'numpy' (Triggered internally at tensor_numpy.cpp:84.)"
  - 'ops.cu(3): error: identifier "AT_CHECKS" is undefined'
  - 'ops.cu(3): error: namespace "cub" has no member "Maximum"'
  - "ops.cu:3:10: fatal error: my/glm/helpers.h: No such file or directory"
  - "ops.cpp:9:5: warning: 'at::DeprecatedTypeProperties& at::Tensor::type() const' is deprecated"
  - "ops.cu:5:10: fatal error: THC/THCTensorSort.cuh: No such file or directory"
