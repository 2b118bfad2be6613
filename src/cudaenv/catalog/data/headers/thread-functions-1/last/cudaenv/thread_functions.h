// CUDA documented each of these as the same as the function that replaced it.
#ifndef cudaThreadSynchronize
#define cudaThreadSynchronize cudaDeviceSynchronize
#endif
#ifndef cudaThreadExit
#define cudaThreadExit cudaDeviceReset
#endif
#ifndef cudaThreadGetLimit
#define cudaThreadGetLimit cudaDeviceGetLimit
#endif
#ifndef cudaThreadSetLimit
#define cudaThreadSetLimit cudaDeviceSetLimit
#endif
#ifndef cudaThreadGetCacheConfig
#define cudaThreadGetCacheConfig cudaDeviceGetCacheConfig
#endif
#ifndef cudaThreadSetCacheConfig
#define cudaThreadSetCacheConfig cudaDeviceSetCacheConfig
#endif
