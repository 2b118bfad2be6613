#include "unit.h"
int second() { return 2 * unit; }
