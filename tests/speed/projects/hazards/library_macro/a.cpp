#include <errno.h>
int first() { return 1; }
