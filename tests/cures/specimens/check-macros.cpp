#include <c10/util/Logging.h>

#include "expect.h"

#ifdef MENDED
#define CHECK_EQ(a, b) TORCH_CHECK((a) == (b))
#define DCHECK_LT(a, b) TORCH_CHECK((a) < (b))
#endif

int main() {
  int evaluated = 0;
  CHECK_EQ(++evaluated, 1);
  DCHECK_LT(1, 2);
  EXPECT(evaluated == 1);
}
