- "k.h(3): error C7525: inline variables require at least '/std:c++17'"
- "k.cpp:3:3: error: use of 'auto' in lambda parameter declaration only available with -std=c++14 or -std=gnu++14"
- 'error C7555: use of designated initializers requires at least /std:c++20'
- "/cuda/include/cub/util_arch.cuh:38:18: error: inline variables are only available with '-std=c++17' or '-std=gnu++17' [-Werror]"
- |
  k.cu(4): error: 'f' was not declared in this scope
  k.cu:9:3: error: 'if constexpr' only available with '-std=c++17'
- 'lib/traits.hpp(10): error: namespace "std" has no member "variant"'
- '/usr/include/c++/8/type_traits(2700): error: "is_signed_v" is not a function or static data member'
- 'k.cuh(30): error: enable_if_t is not a template'
- 'k.cuh(30): error: namespace "std" has no member "floating_point"'
- 'c++14_warning.h:32:2: 错误：#error This file requires compiler and library support for the forthcoming ISO C++ 2014 standard.'
- '/usr/include/c++/14/type_traits(1610): error: "__is_nothrow_new_constructible" is not a function or static data member'
- "/env/torch/include/torch/csrc/api/include/torch/nn/init.h:9:1: error: cannot convert ‘const torch::enumtype::kFanIn’ to ‘int’"
- '/libtorch/include/c10/util/Optional.h:12:12: error: ''optional'' has not been declared in ''std'''
- 'k.cu(8): error: namespace "std" has no member "is_same_v"'
- 'k.h(137): error: expected a comma (the one-argument version of static_assert is not enabled in this mode)'
- 'k.h(40): error C2039: ''is_unsigned_v'': is not a member of ''cutlass::platform'''
- "torch/all.h:4:2: error: #error C++17 or later compatible compiler is required to use PyTorch."
- "torch/all.h(4): fatal error C1189: #error:  C++20 or later compatible compiler is required to use PyTorch."
- "nvcc fatal   : Value 'c++17' is not defined for option 'std'"
- "/opt/libtorch/include/c10/util/Optional.h:12:8: error: ‘optional’ in namespace ‘std’ does not name a template type"
- |
  clang++ -std=c++14 -c ext.cpp
  ext.cpp:3:6: error: no template named 'is_same_v' in namespace 'std'
- "ext.cpp(7): error C2429: language feature 'nested-namespace-definition' requires compiler flag '/std:c++17'"
- |
  nvcc -std=c++17 -c k.cu
  k.cu(4): error: namespace "std" has no member "bit_cast"
- |
  nvcc -std=c++11 -c k.cu
  /env/torch/include/c10/util/ArrayRef.h(70): error: a constexpr function must contain exactly one return statement
- 'c10/util/C++17.h:27:2: error: #error You need C++17 to compile PyTorch'
- 'cub/util_cpp_dialect.cuh:140:2: error: #error CUB requires at least C++17.'
