#ifdef MENDED
#define CCCL_DISABLE_NVTX
#endif
#include <cub/config.cuh>
#include <cub/detail/nvtx.cuh>

#include "expect.h"

// As in a copy of NVTX's C++ header from before it had an inline namespace.
namespace nvtx3 {
struct domain {};
}  // namespace nvtx3

nvtx3::domain own;

int main() { EXPECT(sizeof own == 1); }
