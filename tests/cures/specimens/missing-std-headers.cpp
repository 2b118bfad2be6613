#include <utility>
#ifdef MENDED
#include <cassert>
#include <cstring>
#include <limits>
#endif
#include "expect.h"

int main() {
  assert(std::strlen("abc") == 3);
  EXPECT(std::numeric_limits<short>::max() == 32767);
}
