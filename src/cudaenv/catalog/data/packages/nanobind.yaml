name: nanobind
versions: [3.1.0, 3.0.1, 2.15.0, 2.14.0, 2.13.0, 2.12.0, 2.11.0, 2.10.2, 2.9.2, 2.8.0, 2.7.0, 2.6.1, 2.5.0, 2.4.0, 2.2.0, 2.1.0, 2.0.0, 1.9.2]
origin: wheel
needs_torch: false
has_kernels: false
imports: [nanobind]
source: its PyPI releases
confidence: measured
facts:
- id: nanobind-msvc-workaround
  when: {version: "==2.1.0", platform: [win-64]}
  reason: on Windows, nanobind 2.1.0 has an MSVC workaround that nvcc can't compile; 2.2.0 turns it off
  source: wjakob/nanobind f2438bb7 and c7bebeee
  confidence: documented
- id: nanobind-python-floor
  when: {version: ">=3", python: "<3.10"}
  reason: nanobind 3 needs Python 3.10 or later
  source: its PyPI metadata
  confidence: measured
