import pytest

from cudaenv.cli.main import invoke

MARKUP = "</script><img src=x onerror=\"document.title='ran'\"><!-- $data & <b>bold</b>"


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def team_data(tmp_path_factory):
    """A team's package, GPU and build record, with markup wherever there is room for text."""
    folder = tmp_path_factory.mktemp("team")
    text = "'" + MARKUP.replace("'", "''") + "'"
    files = {
        "gpus.yaml": f"- {{cc: '8.9', family: Ada, names: [{text}], source: ours, confidence: measured}}",
        "packages/our-ops.yaml": f"""
name: our-ops
source: ours
confidence: measured
versions: ['1.0']
note: {text}
facts:
- {{id: ours-old, when: {{torch: '<2.8'}}, reason: {text}, source: {text}, confidence: measured}}
- {{id: ours-turing, when: {{arch: '<8'}}, reason: it needs Ampere, source: ours, confidence: measured}}
""",
        "records/our-ops.yaml": f"""
- {{package: our-ops, version: '1.0', result: ran, platform: linux-64, archs: ['8.9'], cuda: '12.8', torch: 2.9.0,
   torch_cuda: '12.8', compiler: '13', python: '3.12', seconds: 1, peak_memory_mb: 1,
   date: '2026-01-01', ran_on: {text}}}
""",
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content)
    return folder


@pytest.fixture(scope="session")
def page_file(team_data, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "compatibility.html"
    gpus = [word for name in ("rtx4090", "rtx5090", "t4", MARKUP) for word in ("--gpu", name)]
    packages = [word for name in ("our-ops", "torch", "simple-knn", "nanobind") for word in ("--pkg", name)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUDAENV_DATA", str(team_data))
        platforms = ["--platform", "linux-64", "--platform", "win-64"]
        assert invoke(["list", "page", "-o", str(path), *gpus, *packages, *platforms]) == 0
    return path
