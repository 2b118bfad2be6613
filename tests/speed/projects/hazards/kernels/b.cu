#define STEP 2
__global__ void times(float *x) { x[threadIdx.x] *= STEP; }
int second() { return STEP; }
