// The parameter packs hold one value. They make a project's own function of the same name the better match.
#pragma once

#ifdef __CUDACC__
#define CUDAENV_THC_ANYWHERE __host__ __device__
#else
#define CUDAENV_THC_ANYWHERE
#endif

#ifndef THCCeilDiv
template <class T, class... Divisor>
CUDAENV_THC_ANYWHERE constexpr T THCCeilDiv(T value, Divisor... divisor) {
  return (value + T(divisor...) - 1) / T(divisor...);
}
#endif

#ifndef THCRoundUp
template <class T, class... Step>
CUDAENV_THC_ANYWHERE constexpr T THCRoundUp(T value, Step... step) {
  return (value + T(step...) - 1) / T(step...) * T(step...);
}
#endif
