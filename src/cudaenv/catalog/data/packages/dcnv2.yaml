name: dcnv2
versions: ["0.4"]
note: The setup.py of CharlesShang/DCNv2 compiles its kernels only where it sees a GPU. PyPI's sdists of that name have not been built.
memory_gb: 2
cures: [thc-header, th-header, dispatch-on-type]
source: CharlesShang/DCNv2 c7f778f
confidence: measured
