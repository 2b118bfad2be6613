#pragma once
__attribute__((noinline)) inline int which() {
#ifdef __CUDACC__
  return 1;
#else
  return 9;
#endif
}
