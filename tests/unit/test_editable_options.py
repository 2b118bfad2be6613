import pytest
from support.packages import write_files

from cudaenv.build.editable import editable_options
from cudaenv.diagnose.failure import failure
from cudaenv.fetch.setup_py import read_setup_py


@pytest.mark.parametrize(
    ("arguments", "files", "is_compat", "made"),
    [
        ("ext_modules=[Extension('knn._C', [])]", ["knn/.gitkeep"], True, []),
        ("ext_modules=[Extension('knn.ops._C', [])]", [], True, ["knn", "knn/ops"]),
        ("ext_modules=[Extension('knn._C', [])]", ["knn/__init__.py"], False, []),
        ("ext_modules=[Extension('knn_cuda', [])]", [], False, []),
        ("ext_modules=[Extension('knn._C', [])]", ["src/knn/__init__.py"], False, []),
        ("ext_modules=[Extension('knn._C', [])], package_dir={'': 'lib'}", [], False, []),
        ("ext_modules=[Extension('../knn._C', [])]", [], False, []),
    ],
)
def test_only_a_bare_folder_changes_how_an_editable_is_found(tmp_path, arguments, files, is_compat, made):
    write_files(tmp_path, {"setup.py": f"setup({arguments})"} | dict.fromkeys(files, ""))
    before = set(tmp_path.rglob("*"))
    assert editable_options(tmp_path, read_setup_py(tmp_path)) == ({"editable_mode": "compat"} if is_compat else {})
    assert set(tmp_path.rglob("*")) - before == {tmp_path / name for name in made}


def test_a_package_that_was_just_built_is_not_told_to_build_itself(tmp_path):
    (log := tmp_path / "verify.log").write_text("ModuleNotFoundError: No module named 'knn._C'\n")
    assert "--no-binary knn" in failure("knn failed its check", log, package="knn").hint
    assert "left that module out" in failure("knn failed its check", log, package="knn", built=True).hint
