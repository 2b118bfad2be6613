#define WIDTH 2
#include "width.h"
int second() { return width; }
