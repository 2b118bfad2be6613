#pragma once
#include_next <thrust/functional.h>

#if THRUST_VERSION >= 300000
namespace cudaenv_thrust {
template <class Argument, class Result>
struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};

template <class First, class Second, class Result>
struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};

template <class T = void>
struct identity : unary_function<T, T> {
  _CCCL_HOST_DEVICE constexpr T operator()(const T& value) const { return value; }
};

template <>
struct identity<void> : ::cuda::std::identity {};
}  // namespace cudaenv_thrust

// Through a using-directive, these are found only where the project has not declared the name itself.
THRUST_NAMESPACE_BEGIN
using namespace ::cudaenv_thrust;
THRUST_NAMESPACE_END
#endif
