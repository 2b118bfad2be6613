#include "expect.h"

#ifdef MENDED
#define FLT_MAX 3.402823466e+38F
#endif

__global__ void largest(float* out) { *out = FLT_MAX; }

int main() {
  float* out = managed<float>(1);
  largest<<<1, 1>>>(out);
  FINISH();
  EXPECT(*out == 3.402823466e+38F);
}
