#include "pick.h"
using namespace exact;
int first() { return pick(0); }
