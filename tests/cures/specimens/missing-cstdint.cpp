#ifdef MENDED
typedef unsigned int uint32_t;
#endif
#include "expect.h"

int main() { EXPECT(sizeof(uint32_t) == 4); }
