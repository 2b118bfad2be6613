#pragma once
#include_next <ATen/Dispatch.h>

// The dispatch macros pass their first argument to this function. A template gives way to a project's own overload.
namespace detail {
template <class Type>
auto scalar_type(const Type& type) -> decltype(type.scalarType()) {
  return type.scalarType();
}
}  // namespace detail
