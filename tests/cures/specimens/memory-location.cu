#include "expect.h"

#ifdef MENDED
cudaError_t cudaMemPrefetchAsync(const void* memory, size_t bytes, int device, cudaStream_t stream = 0) {
  const cudaMemLocation place{device < 0 ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice, device < 0 ? 0 : device};
  return cudaMemPrefetchAsync(memory, bytes, place, 0, stream);
}
#endif

int main() {
  constexpr size_t BYTES = 1 << 16;
  char* memory = managed<char>(BYTES);
  for (int device : {0, cudaCpuDeviceId}) {
    int last = 9, preferred = 9;
    EXPECT(cudaMemAdvise(memory, BYTES, cudaMemAdviseSetPreferredLocation, device) == cudaSuccess);
    EXPECT(cudaMemPrefetchAsync(memory, BYTES, device) == cudaSuccess);
    EXPECT(cudaMemPrefetchAsync(memory, BYTES, device, 0) == cudaSuccess);
    FINISH();
    cudaMemRangeGetAttribute(&last, 4, cudaMemRangeAttributeLastPrefetchLocation, memory, BYTES);
    cudaMemRangeGetAttribute(&preferred, 4, cudaMemRangeAttributePreferredLocation, memory, BYTES);
    EXPECT(last == device && preferred == device);
  }
}
