// Each specimen is a program that old source could be. With MENDED, it has made up for the change by itself.
#pragma once
#include <stdio.h>

#define EXPECT(holds)                          \
  if (!(holds)) {                              \
    printf("line %d: %s\n", __LINE__, #holds); \
    return 1;                                  \
  }

#ifdef __CUDACC__
template <class T>
T* managed(int count) {
  T* memory = nullptr;
  cudaMallocManaged(&memory, count * sizeof(T));
  return memory;
}
#define FINISH() EXPECT(cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess)
#endif
