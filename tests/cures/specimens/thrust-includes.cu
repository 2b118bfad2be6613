#include <thrust/version.h>
#ifdef MENDED
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#endif
#include "expect.h"

int main() {
  int* values = managed<int>(3);
  values[0] = 1, values[1] = 20, values[2] = 300;
  EXPECT(thrust::reduce(thrust::device, values, values + 3) == 321);
}
