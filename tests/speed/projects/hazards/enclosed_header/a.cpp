namespace one {
const int base = 1;
#include "step.h"
}
int first() { return one::step(); }
