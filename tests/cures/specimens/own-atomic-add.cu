#include <cuda_fp16.h>

#include "expect.h"

#if !defined(MENDED) || (defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600)
__device__ double atomicAdd(double* total, double value) {
  auto* bits = reinterpret_cast<unsigned long long*>(total);
  for (;;) {
    const unsigned long long before = *(volatile unsigned long long*)bits;
    const double was = __longlong_as_double(before);
    if (atomicCAS(bits, before, __double_as_longlong(was + value)) == before) return was;
  }
}
#endif

struct Totals {
  double wide, nan;
  float narrow;
  int count;
  __half half;
};

__global__ void add(Totals* totals) {
  atomicAdd(&totals->wide, 0.25);
  atomicAdd(&totals->nan, threadIdx.x == 5 ? double(NAN) : 1.0);
  atomicAdd(&totals->narrow, 0.5);
  atomicAdd(&totals->count, 1);
  atomicAdd(&totals->half, __float2half(1));
}

int main() {
  Totals* totals = managed<Totals>(1);
  *totals = {};
  add<<<4, 64>>>(totals);
  FINISH();
  EXPECT(totals->wide == 64 && totals->narrow == 128 && totals->count == 256 && __half2float(totals->half) == 256);
  EXPECT(totals->nan != totals->nan);
}
