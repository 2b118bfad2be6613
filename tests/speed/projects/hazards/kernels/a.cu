#define STEP 1
__global__ void add(float *x) { x[threadIdx.x] += STEP; }
int first() { return STEP; }
