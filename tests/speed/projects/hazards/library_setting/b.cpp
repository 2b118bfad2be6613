#define _GLIBCXX_DEBUG
#include <vector>
int second() { return sizeof(std::vector<int>) > 3 * sizeof(void *) ? 2 : 9; }
