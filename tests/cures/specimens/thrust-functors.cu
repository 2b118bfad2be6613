#include <thrust/functional.h>

#include "expect.h"

#ifdef MENDED
namespace thrust {
template <class Argument, class Result>
struct unary_function { using result_type = Result; };
}  // namespace thrust
#endif

struct Twice : thrust::unary_function<int, float> {
  __device__ result_type operator()(int value) const { return 2.0f * value; }
};

__global__ void apply(float* out) {
  out[0] = Twice()(4);
  out[1] = thrust::identity<int>()(7.9f);
  out[2] = thrust::identity<>()(NAN);
}

int main() {
  float* out = managed<float>(3);
  apply<<<1, 1>>>(out);
  FINISH();
  EXPECT(out[0] == 8 && out[1] == 7 && out[2] != out[2]);
}
