// The parts of TH that extensions with ATen tensors used: checks, and products of column-major matrices.
#pragma once
#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>
#include <cudaenv/th_errors.h>

namespace cudaenv_th {
// `rows` and `columns` are those after any transposition.
template <class T>
at::Tensor matrix(const T* values, char transpose, int64_t rows, int64_t columns, int64_t lead) {
  const bool plain = transpose == 'n' || transpose == 'N';
  const auto options = at::TensorOptions().dtype<T>();
  return at::from_blob(const_cast<T*>(values), {rows, columns}, {plain ? 1 : lead, plain ? lead : 1}, options);
}

template <class T>
void gemm(char transpose_a, char transpose_b, int64_t m, int64_t n, int64_t k, T alpha, const T* a, int64_t lead_a,
          const T* b, int64_t lead_b, T beta, T* c, int64_t lead_c) {
  matrix(c, 'n', m, n, lead_c)
      .addmm_(matrix(a, transpose_a, m, k, lead_a), matrix(b, transpose_b, k, n, lead_b), beta, alpha);
}

// A vector with a step is a transposed matrix of one column.
template <class T>
void gemv(char transpose, int64_t m, int64_t n, T alpha, const T* a, int64_t lead, const T* x, int64_t step_x, T beta,
          T* y, int64_t step_y) {
  const bool plain = transpose == 'n' || transpose == 'N';
  const int64_t rows = plain ? m : n, columns = plain ? n : m;
  matrix(y, 't', rows, 1, step_y)
      .addmm_(matrix(a, transpose, rows, columns, lead), matrix(x, 't', columns, 1, step_x), beta, alpha);
}
}  // namespace cudaenv_th

// As templates, these give way to a project's own.
template <class... Arguments>
void THFloatBlas_gemm(Arguments... arguments) {
  cudaenv_th::gemm<float>(arguments...);
}

template <class... Arguments>
void THDoubleBlas_gemm(Arguments... arguments) {
  cudaenv_th::gemm<double>(arguments...);
}

template <class... Arguments>
void THFloatBlas_gemv(Arguments... arguments) {
  cudaenv_th::gemv<float>(arguments...);
}

template <class... Arguments>
void THDoubleBlas_gemv(Arguments... arguments) {
  cudaenv_th::gemv<double>(arguments...);
}
