#include "which.h"
int first() { return which(); }
