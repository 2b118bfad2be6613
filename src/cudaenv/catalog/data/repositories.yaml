# How research repositories are usually laid out. Names are compared in lower case.

# Nothing beneath these is built, and what they import doesn't count.
side_folders: [
  archive, benchmark, benchmarks, demo, demos, deprecated, doc, docker, docs, example, examples, legacy, node_modules,
  notebooks, samples, site-packages, template, templates, test, testing, tests, tutorial, tutorials]
# Other people's code. A project there is built only if the repository names it or imports it.
vendor_folders: [
  3rd_party, 3rdparty, dependencies, deps, extern, external, externals, third-party, third_party, third_parties,
  thirdparty, vendor, vendored, cutlass, eigen, glm, pybind11]
# Lists of packages are sought at the top, and in these.
list_folders: [conda, env, environment, environments, envs, requirements]
# A list with one of these words in its name is not for running the code on an NVIDIA GPU.
side_words: [
  all, amd, benchmark, build, ci, colab, constraints, cpu, darwin, demo, dev, develop, development, doc, docs, example,
  examples, extra, extras, format, lint, m1, mac, macos, mps, optional, osx, readthedocs, rocm, style, test, testing,
  tests, tpu, win, windows, xpu]
# setuptools passes over these when it looks for a project's one package.
not_packages: [
  bench, benchmark, benchmarks, bin, build, changelog, ci, debian, dist, doc, docs, documentation, env, example, examples,
  exercise, exercises, fabfile, htmlcov, news, newsfragments, python, requirements, scripts, site_scons, tasks, test,
  tests, tools, unit_test, unit_tests, util, utils, venv]
# Their editable installs compile again at import, outside cudaenv's care.
no_editables: [mesonpy]
