#include <THC/THC.h>
#include <c10/cuda/CUDAGuard.h>

#include "expect.h"

#ifdef MENDED
#undef THCudaCheck
#define THCudaCheck(status) AT_CUDA_CHECK(status)
template <class T>
__host__ __device__ T THCCeilDiv(T a, T b) { return (a + b - 1) / b; }
#endif

extern THCState* nobody_defines_this;
THCState* state = at::globalContext().lazyInitCUDA();

__global__ void blocks(int* out) { out[threadIdx.x] = THCCeilDiv(int(threadIdx.x), 4); }

template <class Call>
bool raises(Call call, const char* words) {
  try {
    call();
  } catch (const c10::Error& error) {
    return std::string(error.what()).find(words) != std::string::npos;
  }
  return false;
}

int main() {
  const auto side = c10::cuda::getStreamFromPool();
  const c10::cuda::CUDAStreamGuard guard(side);
  cudaStream_t stream = THCState_getCurrentStream(nobody_defines_this);
  EXPECT(stream == side.stream());
  int found[9], *memory = (int*)THCudaMalloc(state, sizeof found);
  blocks<<<1, 9, 0, stream>>>(memory);
  THCudaCheck(cudaMemcpyAsync(found, memory, sizeof found, cudaMemcpyDeviceToHost, stream));
  FINISH();
  THCudaFree(state, memory);
  EXPECT(found[0] == 0 && found[1] == 1 && found[4] == 1 && found[5] == 2 && found[8] == 2);
  EXPECT(raises([] { THArgCheck(false, 2, "%d planes", 3); }, "3 planes"));
  EXPECT(raises([] { THCudaCheck(cudaSetDevice(1000)); }, "CUDA error"));
}
