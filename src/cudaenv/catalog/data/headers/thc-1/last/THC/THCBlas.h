// Products of column-major matrices, by cuBLAS on torch's current stream.
#pragma once
#include <ATen/cuda/CUDAContext.h>

#include <climits>

namespace cudaenv_thc {
inline cublasOperation_t operation(char letter) { return letter == 'n' || letter == 'N' ? CUBLAS_OP_N : CUBLAS_OP_T; }

inline int narrow(int64_t size) {
  TORCH_CHECK(size <= INT_MAX, "cuBLAS takes no size above ", INT_MAX);
  return static_cast<int>(size);
}

// THC accepted any leading dimension for a matrix of one column, and cuBLAS doesn't.
inline int leading(int64_t lead, char transpose, int64_t rows, int64_t columns) {
  if (operation(transpose) != CUBLAS_OP_N) std::swap(rows, columns);
  return narrow(columns > 1 ? lead : rows > 1 ? rows : 1);
}

// `count` is given for a batch alone.
template <class T, class Function, class A, class B, class C, class... Count>
void gemm(Function function, char transpose_a, char transpose_b, int64_t m, int64_t n, int64_t k, T alpha, A a,
          int64_t lead_a, B b, int64_t lead_b, T beta, C c, int64_t lead_c, Count... count) {
  TORCH_CUDABLAS_CHECK(function(at::cuda::getCurrentCUDABlasHandle(), operation(transpose_a), operation(transpose_b),
                                narrow(m), narrow(n), narrow(k), &alpha, a, leading(lead_a, transpose_a, m, k), b,
                                leading(lead_b, transpose_b, k, n), &beta, c, leading(lead_c, 'n', m, n),
                                narrow(count)...));
}

template <class T, class Function>
void gemv(Function function, char transpose, int64_t m, int64_t n, T alpha, const T* a, int64_t lead, const T* x,
          int64_t step_x, T beta, T* y, int64_t step_y) {
  TORCH_CUDABLAS_CHECK(function(at::cuda::getCurrentCUDABlasHandle(), operation(transpose), narrow(m), narrow(n),
                                &alpha, a, leading(lead, 'n', m, n), x, narrow(step_x), &beta, y, narrow(step_y)));
}
}  // namespace cudaenv_thc

#define THCudaBlas_Sgemm(state, ...) ::cudaenv_thc::gemm<float>(cublasSgemm, __VA_ARGS__)
#define THCudaBlas_Dgemm(state, ...) ::cudaenv_thc::gemm<double>(cublasDgemm, __VA_ARGS__)
#define THCudaBlas_SgemmBatched(state, ...) ::cudaenv_thc::gemm<float>(cublasSgemmBatched, __VA_ARGS__)
#define THCudaBlas_DgemmBatched(state, ...) ::cudaenv_thc::gemm<double>(cublasDgemmBatched, __VA_ARGS__)
#define THCudaBlas_Sgemv(state, ...) ::cudaenv_thc::gemv<float>(cublasSgemv, __VA_ARGS__)
#define THCudaBlas_Dgemv(state, ...) ::cudaenv_thc::gemv<double>(cublasDgemv, __VA_ARGS__)
