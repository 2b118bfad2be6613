#include <torch/extension.h>

// Without torch's casters this still compiles, and takes no tensor.
PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) {
  module.def("answer", [](torch::Tensor ones) { return torch::relu_(ones).sum().item<int>(); });
}
