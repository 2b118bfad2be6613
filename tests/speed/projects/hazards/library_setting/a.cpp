#include <vector>
int first() { return 1; }
