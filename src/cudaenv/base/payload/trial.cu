// A few seconds' proof that nvcc, the host compiler, the C++ library and CUB fit together.
#include <cstdio>
#include <functional>
#include <cub/warp/warp_reduce.cuh>

__global__ void sum_of_lanes(int* total) {
  using Reduce = cub::WarpReduce<int>;
  __shared__ Reduce::TempStorage storage;
  int sum = Reduce(storage).Sum(static_cast<int>(threadIdx.x));
  if (threadIdx.x == 0) *total = sum;
}

int main() {
  int* on_device = nullptr;
  int total = 0;
  cudaError_t status = cudaMalloc(&on_device, sizeof total);
  if (status == cudaSuccess) {
    sum_of_lanes<<<1, 32>>>(on_device);
    status = cudaGetLastError();
  }
  if (status == cudaSuccess) status = cudaMemcpy(&total, on_device, sizeof total, cudaMemcpyDeviceToHost);
  if (status != cudaSuccess) {
    std::printf("CUDA error: %s\n", cudaGetErrorString(status));
    return 1;
  }
  std::printf("the kernel summed 0 to 31 to %d\n", total);
  return total == 31 * 32 / 2 ? 0 : 1;
}
