#include <cuda_fp16.h>

#include <cub/block/block_reduce.cuh>

#include "expect.h"

#ifdef MENDED
namespace cub {
struct Max {
  template <class A, class B>
  __device__ auto operator()(A a, B b) const { return a < b ? b : a; }
};
using Sum = ::cuda::std::plus<>;
}  // namespace cub
#endif

constexpr int THREADS = 64, EACH = 8, COUNT = THREADS * EACH;

template <class T, class Operator>
__global__ void reduce(const float* in, float* out, Operator combine) {
  __shared__ typename cub::BlockReduce<T, THREADS>::TempStorage storage;
  T own[EACH];
  for (int i = 0; i < EACH; ++i) own[i] = T(in[threadIdx.x * EACH + i]);
  const T result = cub::BlockReduce<T, THREADS>(storage).Reduce(own, combine);
  if (threadIdx.x == 0) *out = float(result);
}

// A comparison with NaN is false, so the first value stays.
template <class T>
__global__ void pairs(float* out) {
  const T nan = T(NAN), one = T(1.0f);
  out[0] = cub::Max()(nan, one), out[1] = cub::Max()(one, nan);
  out[2] = cub::Min()(nan, one), out[3] = cub::Min()(one, nan);
  out[4] = cub::Max()(1, 1.5f), out[5] = cub::Equality()(nan, nan), out[6] = cub::Inequality()(nan, nan);
}

template <class T>
int check() {
  float *in = managed<float>(COUNT), *out = managed<float>(10), sum = 0;
  for (int i = 0; i < COUNT; ++i) sum += in[i] = i == 300 ? 9 : i == 77 ? -8 : i % 5 - 2;
  reduce<T><<<1, THREADS>>>(in, out + 7, cub::Max());
  reduce<T><<<1, THREADS>>>(in, out + 8, cub::Min());
  reduce<T><<<1, THREADS>>>(in, out + 9, cub::Sum());
  pairs<T><<<1, 1>>>(out);
  FINISH();
  EXPECT(out[7] == 9 && out[8] == -8 && out[9] == sum);
  EXPECT(out[0] != out[0] && out[1] == 1 && out[2] != out[2] && out[3] == 1);
  EXPECT(out[4] == 1.5f && out[5] == 0 && out[6] == 1);
  in[0] = NAN;
  reduce<T><<<1, THREADS>>>(in, out, cub::Max());
  reduce<T><<<1, THREADS>>>(in, out + 1, cub::Sum());
  FINISH();
  EXPECT(out[0] != out[0] && out[1] != out[1]);
  return 0;
}

int main() { return check<float>() || check<__half>(); }
