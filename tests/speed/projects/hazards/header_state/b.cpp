#include "count.h"
int second() { return 2 * ++calls; }
