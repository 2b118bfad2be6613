#include "expect.h"

#ifdef MENDED
typedef struct THCState THCState;
#endif

extern THCState* state;

int main() { EXPECT(sizeof state == sizeof(void*)); }
