#pragma once
#include "place.h"
template <bool OnDevice> int place() {
#ifdef __CUDACC__
  return 2;
#else
  return 1;
#endif
}
