#pragma once
#include_next <cub/util_ptx.cuh>

#if CUB_VERSION >= 300000
namespace cudaenv_cub {
#ifdef __CUDACC__
__device__ inline unsigned LaneId() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

__device__ inline unsigned LaneMaskLt() { return (1u << LaneId()) - 1; }
__device__ inline unsigned LaneMaskLe() { return (2u << LaneId()) - 1; }
__device__ inline unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ inline unsigned LaneMaskGe() { return ~LaneMaskLt(); }
__device__ inline void CTA_SYNC() { __syncthreads(); }
__device__ inline void WARP_SYNC(unsigned members) { __syncwarp(members); }
#endif

template <int N>
struct Int2Type {
  enum { VALUE = N };
};

template <class T, class Divisor>
_CCCL_HOST_DEVICE constexpr T DivideAndRoundUp(T value, Divisor divisor) {
  return static_cast<T>(value / divisor + (value % divisor != 0));
}
}  // namespace cudaenv_cub

// Through a using-directive, these are found only where the project has not declared the name itself.
CUB_NAMESPACE_BEGIN
using namespace ::cudaenv_cub;
CUB_NAMESPACE_END

#ifndef CUB_MAX
#define CUB_MAX(kept, other) ((other) > (kept) ? (other) : (kept))
#endif
#ifndef CUB_MIN
#define CUB_MIN(kept, other) ((other) < (kept) ? (other) : (kept))
#endif
#endif
