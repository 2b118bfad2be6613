// The parts of THC that extensions with ATen tensors used: error checks, streams, scratch memory and matrix products.
#pragma once
#include <ATen/cuda/CUDAContext.h>
#include <THC/THCBlas.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAException.h>
#include <cuda_runtime.h>
#include <cudaenv/th_errors.h>
#include <cudaenv/thc_ceil_div.h>

#include <cassert>
#include <cfloat>
#include <cstdio>

struct THCState {};

namespace cudaenv_thc {
// torch 2.6 renamed the function that starts CUDA. The int makes the first overload the better match.
template <class Context>
auto start(Context& context, int) -> decltype(context.lazyInitDevice(at::kCUDA)) {
  context.lazyInitDevice(at::kCUDA);
}
template <class Context>
void start(Context& context, long) {
  context.lazyInitCUDA();
}

inline THCState* started() {
  static THCState state;
  start(at::globalContext(), 0);
  return &state;
}

inline void* allocate(size_t bytes) {
  started();
  return c10::cuda::CUDACachingAllocator::raw_alloc(bytes);
}
}  // namespace cudaenv_thc

// These follow "at::globalContext().", so they must begin with one of its members. Some modules call them as they
// load, which has to work on a machine with no GPU.
#define lazyInitCUDA() hasCUDA() ? ::cudaenv_thc::started() : nullptr
#define getTHCState() lazyInitCUDA()

// Macros drop the state, which is often an extern variable that nothing defines any more.
#define THCState_getCurrentStream(state) (::at::cuda::getCurrentCUDAStream().stream())
#define THCState_getCurrentBlasHandle(state) (::at::cuda::getCurrentCUDABlasHandle())
#define THCState_getCurrentDeviceProperties(state) (::at::cuda::getCurrentDeviceProperties())
#ifndef THCudaMalloc
#define THCudaMalloc(state, bytes) (::cudaenv_thc::allocate(bytes))
#endif
#ifndef THCudaFree
#define THCudaFree(state, pointer) (::c10::cuda::CUDACachingAllocator::raw_delete(pointer))
#endif

#ifndef THCudaCheck
#define THCudaCheck(status) C10_CUDA_CHECK(status)
#endif
#ifndef THCublasCheck
#define THCublasCheck(status) TORCH_CUDABLAS_CHECK(status)
#endif
