#include <ATen/Dispatch.h>
#include <ATen/core/DeprecatedTypeProperties.h>

#include "expect.h"

#ifdef MENDED
namespace detail {
inline at::ScalarType scalar_type(const at::DeprecatedTypeProperties& type) { return type.scalarType(); }
}  // namespace detail
#endif

// What tensor.type() returns.
size_t width(const at::DeprecatedTypeProperties& type) {
  return AT_DISPATCH_FLOATING_TYPES_AND_HALF(type, "width", [] { return sizeof(scalar_t); });
}

int main() {
  EXPECT(width({at::Backend::CUDA, at::kHalf}) == 2 && width({at::Backend::CPU, at::kDouble}) == 8);
  EXPECT(AT_DISPATCH_FLOATING_TYPES(at::kFloat, "width", [] { return sizeof(scalar_t); }) == 4);
}
