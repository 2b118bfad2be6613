#include "place_body.h"
template int place<true>();
