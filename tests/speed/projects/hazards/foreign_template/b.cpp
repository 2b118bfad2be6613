// Beside a.cpp, g++ would see the body and make its own place<true>, with the host's code.
#include "place.h"
int second() { return place<true>(); }
