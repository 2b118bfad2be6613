#include "pick.h"
int second() { return pick(0); }
