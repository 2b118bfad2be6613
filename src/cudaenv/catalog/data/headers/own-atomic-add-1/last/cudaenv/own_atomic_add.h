// Renames every later atomicAdd, so that a project's own no longer redefines CUDA's. A call that none of the later
// ones matches exactly goes to CUDA's.
#pragma once
#ifdef __CUDACC__
template <class T, class Value>
__device__ auto cudaenv_atomicAdd(T* total, Value value) -> decltype(atomicAdd(total, value)) {
  return atomicAdd(total, value);
}
#define atomicAdd cudaenv_atomicAdd
#endif
