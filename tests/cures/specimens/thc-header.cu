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

  // The columns (1, 2) and (3, 4), with a gap after each. The last product has a leading dimension of no meaning.
  float *a = managed<float>(6), *c = managed<float>(12), **batch = managed<float*>(2);
  a[0] = 1, a[1] = 2, a[2] = NAN, a[3] = 3, a[4] = 4, a[5] = NAN, c[0] = NAN, batch[0] = a, batch[1] = c + 4;
  THCudaBlas_Sgemm(state, 't', 'n', 2, 2, 2, 2, a, 3, a, 3, 0, c, 2);
  THCudaBlas_SgemmBatched(state, 'n', 'n', 2, 2, 2, 1, batch, 3, batch, 3, 0, batch + 1, 2, 1);
  THCudaBlas_Sgemv(state, 't', 2, 2, 1, a, 3, a, 1, 0, c + 8, 1);
  THCudaBlas_Sgemm(state, 'n', 'n', 2, 1, 2, 1, a, 3, a, 1, 0, c + 10, 1);
  FINISH();
  EXPECT(c[0] == 10 && c[1] == 22 && c[3] == 50 && c[4] == 7 && c[5] == 10 && c[6] == 15 && c[7] == 22);
  EXPECT(c[8] == 5 && c[9] == 11 && c[10] == 7 && c[11] == 10);

  EXPECT(raises([] { THArgCheck(false, 2, "%d planes", 3); }, "3 planes"));
  EXPECT(raises([] { THCudaCheck(cudaSetDevice(1000)); }, "CUDA error"));
}
