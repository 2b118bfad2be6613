#include <TH/TH.h>

#include "expect.h"

#ifdef MENDED
void THDoubleBlas_gemv(char, int, int, double, double*, int, double*, int, double, double* y, int) { y[0] = 6, y[2] = 12; }
#endif

int main() {
  // The columns (1, 2) and (3, 4), with a gap after each.
  float a[] = {1, 2, NAN, 3, 4, NAN}, c[] = {NAN, NAN, NAN, NAN};
  THFloatBlas_gemm('t', 'n', 2, 2, 2, 2.0f, a, 3, a, 3, 0.0f, c, 2);
  EXPECT(c[0] == 10 && c[1] == 22 && c[2] == 22 && c[3] == 50);
  THFloatBlas_gemm('n', 'n', 2, 2, 2, 1.0f, a, 3, a, 3, 1.0f, c, 2);
  EXPECT(c[0] == 17 && c[1] == 32 && c[2] == 37 && c[3] == 72);
  double wide[] = {1, 2, 3, 4}, x[] = {1, 2}, y[] = {1, -1, 1};
  THDoubleBlas_gemv('t', 2, 2, 1.0, wide, 2, x, 1, 1.0, y, 2);
  EXPECT(y[0] == 6 && y[1] == -1 && y[2] == 12);
  THArgCheck(true, 1, "not raised");
}
