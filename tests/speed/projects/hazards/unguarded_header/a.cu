#include "unit.h"
int first() { return unit; }
