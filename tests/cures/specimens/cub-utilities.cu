#include <cub/util_ptx.cuh>

#include "expect.h"

#ifdef MENDED
namespace cub {
__device__ inline unsigned LaneId() { return (threadIdx.y * blockDim.x + threadIdx.x) % 32; }
__device__ inline void CTA_SYNC() { __syncthreads(); }
}  // namespace cub
#endif

// The block has two dimensions, so a thread's lane is not threadIdx.x.
__global__ void mirror(unsigned* out) {
  __shared__ unsigned lanes[64];
  const int thread = threadIdx.y * blockDim.x + threadIdx.x;
  lanes[thread] = cub::LaneId();
  cub::WARP_SYNC(~0u);
  cub::CTA_SYNC();
  unsigned* own = out + 5 * thread;
  own[0] = lanes[63 - thread];
  own[1] = cub::LaneMaskLt(), own[2] = cub::LaneMaskLe(), own[3] = cub::LaneMaskGt(), own[4] = cub::LaneMaskGe();
}

int main() {
  EXPECT(cub::DivideAndRoundUp(9, 4) == 3 && cub::Int2Type<3>::VALUE == 3 && CUB_MAX(1, 2) == 2 && CUB_MIN(1, 2) == 1);
  unsigned* out = managed<unsigned>(5 * 64);
  mirror<<<1, dim3(8, 8)>>>(out);
  FINISH();
  for (unsigned thread = 0; thread < 64; ++thread) {
    const unsigned* own = out + 5 * thread;
    EXPECT(own[0] == (63 - thread) % 32);
    for (unsigned lane = thread % 32, other = 0; other < 32; ++other) {
      EXPECT((own[1] >> other & 1) == (other < lane) && (own[2] >> other & 1) == (other <= lane));
      EXPECT((own[3] >> other & 1) == (other > lane) && (own[4] >> other & 1) == (other >= lane));
    }
  }
}
