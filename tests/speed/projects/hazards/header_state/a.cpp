#include "count.h"
int first() { return ++calls; }
