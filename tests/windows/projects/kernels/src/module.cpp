#define Py_LIMITED_API 0x03080000
#include <Python.h>

int on_device(void);
int on_host(void);

static PyObject* answer(PyObject* self, PyObject* args) { return Py_BuildValue("ii", on_host(), on_device()); }

static PyMethodDef methods[] = {{"answer", answer, METH_NOARGS, NULL}, {NULL, NULL, 0, NULL}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_C", NULL, -1, methods};

PyMODINIT_FUNC PyInit__C(void) { return PyModule_Create(&module); }
