#pragma once
#include_next <cub/thread/thread_operators.cuh>

#if CUB_VERSION >= 300000
namespace cudaenv_cub {
// Not aliases of cuda::maximum and cuda::minimum, for which CUB may pick instructions that treat NaN otherwise.
// These keep the first value whenever the comparison is false, as the old ones did.
struct Max {
  template <class A, class B>
  _CCCL_HOST_DEVICE ::cuda::std::common_type_t<A, B> operator()(const A& kept, const B& other) const {
    return other > kept ? other : kept;
  }
};

struct Min {
  template <class A, class B>
  _CCCL_HOST_DEVICE ::cuda::std::common_type_t<A, B> operator()(const A& kept, const B& other) const {
    return other < kept ? other : kept;
  }
};

using Sum = ::cuda::std::plus<>;
using Difference = ::cuda::std::minus<>;
using Division = ::cuda::std::divides<>;
using Equality = ::cuda::std::equal_to<>;
using Inequality = ::cuda::std::not_equal_to<>;
}  // namespace cudaenv_cub

// Through a using-directive, these are found only where the project has not declared the name itself.
CUB_NAMESPACE_BEGIN
using namespace ::cudaenv_cub;
CUB_NAMESPACE_END
#endif
