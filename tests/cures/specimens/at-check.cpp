#include <c10/util/Exception.h>

#include "expect.h"

#ifdef MENDED
#define AT_CHECK TORCH_CHECK
#endif

int main() {
  AT_CHECK(true, "not raised");
  try {
    AT_CHECK(false, "size ", 3);
  } catch (const c10::Error& error) {
    EXPECT(error.msg() == "size 3");
    return 0;
  }
  return 1;
}
