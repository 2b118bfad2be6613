// It gets the copy of b.cu, unless it is linked before that file.
#include "which.h"
int second() { return 2 * which(); }
