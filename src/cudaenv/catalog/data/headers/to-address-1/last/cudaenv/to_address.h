// libstdc++ calls __to_address unqualified, so for a type with libcu++ arguments it finds libcu++'s as well, and
// neither is better. The same lookup finds this one, which is more specialised than both.
#pragma once

namespace cuda {
namespace std {
template <template <class...> class Template, class... Arguments>
#ifdef __CUDACC__
__host__ __device__
#endif
constexpr Template<Arguments...>* __to_address(Template<Arguments...>* pointer) noexcept {
  return pointer;
}
}  // namespace std
}  // namespace cuda
