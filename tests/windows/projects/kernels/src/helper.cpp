// Like kernel.cu, it compiles only with its recipe.
#include <ATen/ATen.h>
#include <Gone.h>
#include "../../Shared Value.h"

int on_host(void) { return IN_TORCH + IN_WRAPPER + IN_GONE + FORCED + FROM_FLAG + SHARED; }
