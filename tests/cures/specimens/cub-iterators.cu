#include <cuda_fp16.h>

#include <cub/cub.cuh>

#include "expect.h"

#ifdef MENDED
#include <thrust/iterator/counting_iterator.h>
namespace cub {
template <class T>
using CountingInputIterator = thrust::counting_iterator<T>;
}  // namespace cub
#else
#include <cub/iterator/counting_input_iterator.cuh>
#endif

struct Widen {
  __host__ __device__ float operator()(const __half& value) const { return __half2float(value); }
};

__global__ void read(const __half* in, float* out) {
  out[0] = cub::CountingInputIterator<int>(5)[3];
  out[1] = cub::ConstantInputIterator<int>(7)[100];
  out[2] = cub::TransformInputIterator<int, Widen, const __half*>(in, Widen())[1];
  out[3] = cub::TransformInputIterator<float, Widen, const __half*>(in, Widen())[100];
  cub::DiscardOutputIterator<>()[2] = 1;
}

int main() {
  __half* in = managed<__half>(101);
  float* out = managed<float>(5);
  for (int i = 0; i < 101; ++i) in[i] = __float2half(i < 100 ? i + 0.5f : NAN);
  read<<<1, 1>>>(in, out);
  size_t bytes = 1 << 16;
  const cub::TransformInputIterator<float, Widen, const __half*> widened(in, Widen());
  cub::DeviceReduce::Sum(managed<char>(bytes), bytes, widened, out + 4, 100);
  FINISH();
  EXPECT(out[0] == 8 && out[1] == 7 && out[2] == 1 && out[3] != out[3] && out[4] == 5000);
}
