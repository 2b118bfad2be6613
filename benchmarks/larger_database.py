"""A data layer that makes every table of the database several times its size."""

from msgspec.structs import replace

from cudaenv.base import yamlfile
from cudaenv.catalog import Catalog


def shifted(version, copy):
    """A version of the same major that no real release has."""
    major, minor, *rest = version.split(".")
    return ".".join([major, str(int(minor) + 100 * copy), *rest])


def write_larger_database(folder, factor):
    catalog, copies = Catalog(), range(1, factor)
    files = {
        "gpus.yaml": [
            replace(entry, names=tuple(f"{name} Mark {copy}" for name in entry.names for copy in copies))
            for entry in catalog.architectures.values()
        ],
        "toolkits.yaml": [
            replace(toolkit, version=shifted(toolkit.version, copy)) for toolkit in catalog.toolkits for copy in copies
        ],
        "torch.yaml": {
            "releases": [
                replace(
                    release,
                    series=shifted(release.series, copy),
                    versions={shifted(version, copy): pins for version, pins in release.versions.items()},
                )
                for release in catalog.torch_releases
                for copy in copies
            ]
        },
        "rules.yaml": [replace(fact, id=f"{fact.id}-{copy}") for fact in catalog.facts for copy in copies],
    }
    for package in catalog.packages():
        for copy in copies:
            name = f"{package.name}-{copy}"
            files[f"packages/{name}.yaml"] = replace(package, name=name)
            files[f"records/{name}.yaml"] = [replace(record, package=name) for record in catalog.records(package.name)]
    for name, value in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(yamlfile.dump(value, compact=True))
    return folder
