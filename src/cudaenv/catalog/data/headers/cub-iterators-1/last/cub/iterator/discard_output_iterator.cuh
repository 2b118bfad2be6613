#include <cudaenv/cub_iterators.h>
