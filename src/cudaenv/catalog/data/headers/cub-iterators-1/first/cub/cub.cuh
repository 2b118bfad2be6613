#pragma once
#include_next <cub/cub.cuh>
#include <cudaenv/cub_iterators.h>
