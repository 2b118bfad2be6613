#include <torch/extension.h>

// With fewer headers this still compiles, as C's abs(int).
extern "C" int answer() { return 100 + abs(-0.5f) * 4; }
