#define WIDTH 1
#include "width.h"
int first() { return width; }
