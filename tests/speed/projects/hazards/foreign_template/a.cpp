#include "place_body.h"
template int place<false>();
int first() { return place<false>(); }
