namespace two {
const int base = 2;
#include "step.h"
}
int second() { return two::step(); }
