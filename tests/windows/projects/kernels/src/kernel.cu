#include <ATen/ATen.h>
#include <Gone.h>
#include <cuda_runtime.h>

GPU_CODE

int on_device(void) { return IN_TORCH + IN_WRAPPER + IN_GONE + FORCED + FROM_FLAG + runtime_version(); }
