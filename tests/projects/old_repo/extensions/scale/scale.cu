// It takes a tensor's address and not the tensor, since torch's headers would take a minute to compile.
#include <Python.h>

__global__ void scale_kernel(float* values, int count, float factor) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) values[index] *= factor;
}

static PyObject* scale(PyObject*, PyObject* args) {
  unsigned long long address;
  int count, on_gpu;
  float factor;
  if (!PyArg_ParseTuple(args, "Kifp", &address, &count, &factor, &on_gpu)) return nullptr;
  float* values = reinterpret_cast<float*>(address);
  if (on_gpu) {
    scale_kernel<<<count / 256 + 1, 256>>>(values, count, factor);
    cudaError_t error = cudaGetLastError();
    if (error != cudaSuccess) return PyErr_Format(PyExc_RuntimeError, "%s", cudaGetErrorString(error));
  } else {
    for (int index = 0; index < count; ++index) values[index] *= factor;
  }
  Py_RETURN_NONE;
}

static PyMethodDef methods[] = {{"scale", scale, METH_VARARGS, nullptr}, {}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_C", nullptr, -1, methods};

PyMODINIT_FUNC PyInit__C() { return PyModule_Create(&definition); }
