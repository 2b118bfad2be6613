// The overloads that took a device's number. As templates, they give way to a project's own.
#pragma once
#include <cuda_runtime_api.h>

#if CUDART_VERSION >= 13000
namespace cudaenv_memory {
inline cudaMemLocation location(int device) {
  cudaMemLocation place{};
  place.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
  place.id = device == cudaCpuDeviceId ? 0 : device;
  return place;
}
}  // namespace cudaenv_memory

template <class = void>
cudaError_t cudaMemPrefetchAsync(const void* memory, size_t bytes, int device, cudaStream_t stream = nullptr) {
  return cudaMemPrefetchAsync(memory, bytes, cudaenv_memory::location(device), 0u, stream);
}

template <class = void>
cudaError_t cudaMemAdvise(const void* memory, size_t bytes, cudaMemoryAdvise advice, int device) {
  return cudaMemAdvise(memory, bytes, advice, cudaenv_memory::location(device));
}
#endif
