// TH's checks, which took a printf format.
#pragma once
#include <c10/util/Exception.h>

#include <cstdio>
#include <string>

namespace cudaenv_th {
template <class... Values>
std::string message(const char* format, Values... values) {
  char text[2048];
  std::snprintf(text, sizeof text, format, values..., 0);
  return text;
}
}  // namespace cudaenv_th

#ifndef THError
#define THError(...) TORCH_CHECK(false, ::cudaenv_th::message(__VA_ARGS__))
#endif
#ifndef THArgCheck
#define THArgCheck(holds, position, ...) TORCH_CHECK(holds, ::cudaenv_th::message(__VA_ARGS__))
#endif
#ifndef THAssert
#define THAssert(holds) TORCH_CHECK(holds)
#endif
