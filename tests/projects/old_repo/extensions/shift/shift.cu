#include <Python.h>

__global__ void shift_kernel(float* values, int count, float offset) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) values[index] += offset;
}

static PyObject* shift(PyObject*, PyObject* args) {
  unsigned long long address;
  int count, on_gpu;
  float offset;
  if (!PyArg_ParseTuple(args, "Kifp", &address, &count, &offset, &on_gpu)) return nullptr;
  float* values = reinterpret_cast<float*>(address);
  if (on_gpu) {
    shift_kernel<<<count / 256 + 1, 256>>>(values, count, offset);
    cudaError_t error = cudaGetLastError();
    if (error != cudaSuccess) return PyErr_Format(PyExc_RuntimeError, "%s", cudaGetErrorString(error));
  } else {
    for (int index = 0; index < count; ++index) values[index] += offset;
  }
  Py_RETURN_NONE;
}

static PyMethodDef methods[] = {{"shift", shift, METH_VARARGS, nullptr}, {}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "old_shift", nullptr, -1, methods};

PyMODINIT_FUNC PyInit_old_shift() { return PyModule_Create(&definition); }
