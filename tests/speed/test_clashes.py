"""Which files may share a unit. The code here needs no preprocessing, so no compiler runs."""

import pytest
from support.packages import write_files

from cudaenv.build.merge import declarations
from cudaenv.build.merge.grouping import MOST_FILES, clash, units_of
from cudaenv.build.merge.survey import Preprocessed, Surveyor
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Record
from cudaenv.lock.merging import with_merging
from cudaenv.lock.model import Source
from cudaenv.lock.recipe import Recipe


def surveys(folder, codes, header=""):
    """Each code is a source that includes the guarded `header`."""
    files = {f"{number}.cpp": code for number, code in enumerate(codes)}
    write_files(folder, files | {"shared.h": f"#pragma once\n{header}"})
    surveyor, shared = Surveyor(lambda _: True), {str(folder / "shared.h"): header}
    return [
        surveyor.survey(folder / name, Preprocessed(shared | {str(folder / name): code}, set()))
        for name, code in files.items()
    ]


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("const int a = 1 < 2, *b, c[3] = {1, 2};", "a b c"),
        ("std::map<int, std::pair<A, B>> table{{1, {}}};", "table"),
        ("template <class T = int, int N = (2 > 1)> T f(T x) { int local; }", "f"),
        ("struct A final : public B<C>, D { int field; } one, two;", "A one two"),
        ("enum class Kind : int { X = 1, Y };", "Kind X Y"),
        ("typedef int (*Callback)(int value); using Size = long; using at::Tensor;", "Callback Size Tensor"),
        ('namespace a::b { namespace { extern "C" { int f(int x); } } }', "f"),
        ("static __attribute__((global)) void __attribute__((launch_bounds(4))) k() {}", "k"),
        ("[[nodiscard]] auto f() noexcept(true) -> Result<int> { return '}'; }", "f"),
        ('static Registrar made("name", &f); auto lambda = [](int x) { return x; };', "made lambda"),
        ("template void f<int>(int); static_assert(g(1)); void A::method() {}", ""),
    ],
)
def test_the_names_that_code_declares(code, names):
    assert {each.name for each in declarations.read(code).declared} == set(names.split())


@pytest.mark.parametrize(
    ("one", "other", "header", "is_clash"),
    [
        ("int f(int x) { return x; }", "int g() { return f(1); }", "int f(int value);", False),
        ("int f(int x) { return x; }", "int g() { return f(1); }", "int f(long value);", True),
        ("namespace cg = groups; int f();", "namespace cg = groups; int g(cg::block);", "", False),
        ("namespace { int n; }", "namespace { int n; }", "", True),
        ("static int size() {}", "int g(V v) { return v.size() + std::size(v); }", "", False),
        ("namespace at { int size(); }", "int g() { return at::size(1); }", "", True),
        ("template <class T> void Box<T>::put() {}", "void g(Box<int> b) { b.put(); }", "", True),
        ("template <> struct Traits<int> {};", "Traits<int> t();", "template <class> struct Traits {};", True),
        ("inline half operator*(half a, float b) {}", "int g(half h) { return h * 2; }", "", True),
        ("template <class T> T operator%(T a, T b) {}", "int g();", "", True),
        ("struct V {}; V operator<(V a, V b) {}", "int g();", "", False),
        ("bool operator<(V a, V b) {}", "void g(V *v) { sort(v); }", "struct V { operator int(); };", True),
        ("bool operator<(V a, V b) {}", "void g(V *v);", "struct V {};", False),
        ("using namespace at; int f();", "using namespace at; int g();", "", False),
        ("int f();", "int g();", "static const int table[] = {1}; inline int h() { static int n; }", False),
        ("int f();", "int g();", "static int next() { static int n; return ++n; }", True),
        ("int f();", "int g();", "__attribute__((constant)) float weights[4];", True),
        ("int f();", "int g();", "static const char *name;", True),
    ],
)
def test_clashes(tmp_path, one, other, header, is_clash):
    first, second = surveys(tmp_path, [one, other], header)
    assert bool(clash(first, second)) == bool(clash(second, first)) == is_clash


def test_a_branch_for_another_target_counts(tmp_path):
    write_files(tmp_path, {"a.cu": "#if __CUDA_ARCH__ > 800\nint scale(int) {}\n#endif", "b.cu": "int n = scale(1);"})
    surveyor = Surveyor(lambda _: True)
    shown = {tmp_path / "a.cu": "", tmp_path / "b.cu": "int n = scale(1);"}
    found = [surveyor.survey(file, Preprocessed({str(file): code}, set())) for file, code in shown.items()]
    assert clash(*found) == "scale could mean something else"


def test_two_headers_with_one_guard_clash(tmp_path):
    headers = {f"{name}.h": "#ifndef COPIED_H\n#define COPIED_H\n#endif\n" for name in "ab"}
    write_files(tmp_path, headers | {"a.cpp": "", "b.cpp": ""})
    shown = {name: dict.fromkeys(map(str, tmp_path.glob(f"{name}.*")), "") for name in "ab"}
    found = [Surveyor(bool).survey(tmp_path / f"{name}.cpp", Preprocessed(own, set())) for name, own in shown.items()]
    assert clash(*found) == "the macro COPIED_H would leak"


def test_units_are_even_and_have_one_set_of_flags(tmp_path):
    found = surveys(tmp_path, [f"int f{number}();" for number in range(MOST_FILES + 4)])
    assert [len(unit) for unit in units_of(found, ["-O2"] * (MOST_FILES + 2) + ["-O0"] * 2)] == [9, 9, 2]


def test_no_file_passes_one_that_could_not_be_read(tmp_path):
    assert units_of(surveys(tmp_path, ["int a();", "namespace open {", "int b();", "int c();"]), "xxxx") == [
        [0],
        [1],
        [2, 3],
    ]


@pytest.mark.parametrize(
    ("origin", "record", "asked", "merges"),
    [
        ({"index": "pypi"}, {}, None, True),
        ({"index": "pypi"}, {}, False, False),
        ({"index": "pypi"}, {"result": "built"}, None, False),
        ({"index": "pypi"}, {"merged": False}, None, False),
        ({"index": "pypi"}, {"version": "0.9"}, None, False),
        ({"index": "pypi"}, {"exact": {"source": "a fork"}}, None, False),
        ({"path": "."}, {}, None, False),
        ({"path": "."}, {"merged": False}, True, True),
        ({"path": ".", "editable": True}, {}, True, False),
    ],
)
def test_unasked_only_a_proven_release_is_merged(monkeypatch, origin, record, asked, merges):
    fields = {"package": "ops", "version": "1.0", "result": "ran", "merged": True, "platform": "linux-64", "archs": ()}
    fields |= {"cuda": "13.0", "compiler": "13", "python": "3.12", "seconds": 1, "peak_memory_mb": 1, "date": ""}
    monkeypatch.setattr(Catalog, "records", lambda *_: [Record(**fields | record)])
    source = Source("ops", "1.0", file="ops-1.0.tar.gz", sha256="0" * 64, **origin)
    assert with_merging(Recipe(), source, Catalog(), asked).merge == merges
