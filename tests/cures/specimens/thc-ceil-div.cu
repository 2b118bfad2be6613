#include "expect.h"

#ifdef MENDED
template <class A, class B>
__host__ __device__ A THCCeilDiv(A a, B b) { return (a + b - 1) / b; }
#define THCRoundUp(a, b) (THCCeilDiv(a, b) * (b))
#endif

__global__ void round_up(long* out) { out[threadIdx.x] = THCRoundUp(long(threadIdx.x), 4L); }

int main() {
  EXPECT(THCCeilDiv(9, 4) == 3 && THCCeilDiv<long>(1L << 40, 2) == 1L << 39);
  long* out = managed<long>(6);
  round_up<<<1, 6>>>(out);
  FINISH();
  EXPECT(out[0] == 0 && out[1] == 4 && out[4] == 4 && out[5] == 8);
}
