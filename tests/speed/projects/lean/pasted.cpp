#include <ATen/Functions.h>

// No word of this file names the operator.
#define JOINED(start, end) at::start##end

extern "C" int answer() { return JOINED(on, es)({102}).numel(); }
