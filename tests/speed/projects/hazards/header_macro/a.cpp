#include "fast.h"
int first() { return 1; }
