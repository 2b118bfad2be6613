// Thrust's iterators, under the names and with the parameters of those that CUB had.
#pragma once
#include <cub/config.cuh>

#if CUB_VERSION >= 300000
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include <cstddef>

namespace cudaenv_cub {
template <class Value, class Offset = std::ptrdiff_t>
using CountingInputIterator = THRUST_NS_QUALIFIER::counting_iterator<Value>;

template <class Value, class Offset = std::ptrdiff_t>
using ConstantInputIterator = THRUST_NS_QUALIFIER::constant_iterator<Value>;

// Reading gives a Value, whatever the function returns.
template <class Value, class Function, class Input, class Offset = std::ptrdiff_t>
using TransformInputIterator = THRUST_NS_QUALIFIER::transform_iterator<Function, Input, Value, Value>;

template <class Offset = std::ptrdiff_t>
using DiscardOutputIterator = THRUST_NS_QUALIFIER::discard_iterator<>;
}  // namespace cudaenv_cub

// Through a using-directive, these are found only where the project has not declared the name itself.
CUB_NAMESPACE_BEGIN
using namespace ::cudaenv_cub;
CUB_NAMESPACE_END
#endif
