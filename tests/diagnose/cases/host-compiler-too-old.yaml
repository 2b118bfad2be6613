- "target_compile_features The compiler feature \"cxx_std_20\" is not known to CXX compiler"
- "cc1plus: error: bad value ('znver3') for '-march=' switch"
- "/tmp/ccAb12.s:20: Error: no such instruction: `vpdpbusd %zmm1,%zmm2,%zmm0'"
- 'C:\libtorch\include\c10\util\ConstexprCrc.h(103): error C3249: illegal statement or sub-expression for ''constexpr'' function'
- |
  -- The CXX compiler identification is GNU 5.4.0
  /src/xbyak.h:332:43: error: call to non-constexpr function 'void SetError(int)'
- 'json.hpp:3954:14: fatal error: filesystem: 没有那个文件或目录'
- 'TypeIndex.h:31:2: error: #error "You''re running a too old version of GCC. We need GCC 5 or later."'
- |
  -- The CXX compiler identification is GNU 4.9.2
  /libtorch/include/c10/util/Array.h:9:3: error: 'is_trivially_copyable' is not a member of 'std'
- |
  k.cpp:40:1: internal compiler error: in tsubst_copy, at cp/pt.c:13189
  See <file:///usr/share/doc/gcc-5/README.Bugs> for instructions.
- "c++: error: unrecognized command line option ‘-std=c++17’"
- "c10/util/C++17.h:16:2: error: #error \"You're trying to build PyTorch with a too old version of GCC. We need GCC 9 or later.\""
- "C++17.h(22): fatal error C1189: #error: You're trying to build PyTorch with a too old version of MSVC."
- |
  nvcc -ccbin "C:\Program Files (x86)\Microsoft Visual Studio 14.0\VC\bin" k.cu
  host_config.h(160): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version!
- |
  nvcc warning : The -std=c++17 flag is not supported with the configured host compiler. Flag will be ignored.
  torch/all.h:4:2: error: #error C++17 or later compatible compiler is required to use PyTorch.
- "ext.cpp:3:10: fatal error: optional: No such file or directory"
- "ext.cpp:(.text+0x1c): undefined reference to `std::filesystem::status(std::filesystem::__cxx11::path const&)'"
- |
  nvcc warning : The -std=c++14 flag is not supported with the configured host compiler. Flag will be ignored.
  k.cu(12): error: expected a ";"
- "/usr/include/c++/4.8/tuple(264): error: no instance of constructor matches the argument list"
- "gcc: error: unrecognized command line option ‘-fno-plt’"
- |
  nvcc warning : The -std=c++14 flag is not supported with the configured host compiler. Flag will be ignored.
  make: *** [k.o] Error 1
- 'RuntimeError: The current installed version of g++ (4.8.5) is less than the minimum required version by CUDA 11.7 (6.0.0).'
- '  Target "ext" requires the language dialect "CXX17", but CMake does not know the flags to enable it.'
- '  GCC version must be at least 9.3!'
- 'yvals_core.h(20): fatal error C1189: #error:  STL1001: Unexpected compiler version, expected MSVC 19.38 or newer.'
- 'k.h:9:2: error: #error "Thrust requires at least GCC 7"'
- 'ImportError: ext.so: undefined symbol: _ZNSt10filesystem7__cxx114path14_M_split_cmptsEv'
- 'main.c:9:3: error: ''for'' loop initial declarations are only allowed in C99 mode'
