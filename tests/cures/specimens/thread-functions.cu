#include "expect.h"

#ifdef MENDED
#define cudaThreadSynchronize cudaDeviceSynchronize
#endif

__global__ void set(int* out) { *out = 7; }

int main() {
  int* out = managed<int>(1);
  set<<<1, 1>>>(out);
  EXPECT(cudaThreadSynchronize() == cudaSuccess && *out == 7);
}
