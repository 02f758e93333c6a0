import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
BASE, EXTRAS = PROJECT["project"]["dependencies"], PROJECT["project"]["optional-dependencies"]
GROUPS = PROJECT["dependency-groups"]
PRODUCT = BASE + [line for extra in EXTRAS.values() for line in extra]
OURS = {"proofboard", "app", "schema", "workers"}
# uvicorn and Tortoise load these.
LOADED_FOR_US = {"websockets", "asyncpg"}
# Pydantic pins its own core.
PART_OF_ANOTHER = {"pydantic-core"}
# Imported only for users who have them: by the pytest plugin, and for results as a DataFrame.
THE_USERS_OWN = {"pandas", "pytest"}


def pins(name):
    return (ROOT / f"requirements/{name}.txt").read_text().splitlines()


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("demo", BASE + EXTRAS["local"] + GROUPS["build"]), ("dev", PRODUCT + GROUPS["build"] + GROUPS["dev"])],
)
def test_pins_meet_what_the_project_asks_for(name, wanted):
    pinned = [(pin.name, str(pin.specifier).removeprefix("==")) for pin in map(Requirement, pins(name))]
    for requirement in map(Requirement, wanted):
        versions = [version for package, version in pinned if package == canonicalize_name(requirement.name)]
        assert versions and all(version in requirement.specifier for version in versions), (
            f"Run `make pins` for {requirement}."
        )


def test_demo_uses_the_versions_that_are_tested():
    demo, dev = ({line.split(" ;")[0] for line in pins(name)} for name in ("demo", "dev"))
    assert demo <= dev


def test_declared_dependencies_are_the_imported_ones():
    graph = grimp.build_graph(*OURS, include_external_packages=True, cache_dir=None)
    modules = {module.split(".")[0] for module in graph.modules} - OURS - sys.stdlib_module_names
    owners = packages_distributions()
    # Several packages can share a top-level name, such as `google`.
    imported = [set(map(canonicalize_name, owners.get(module, [module]))) for module in modules]
    declared = {canonicalize_name(Requirement(line).name) for line in PRODUCT}
    assert [names for names in imported if not names & (declared | PART_OF_ANOTHER | THE_USERS_OWN)] == []
    assert declared - LOADED_FOR_US.union(*imported) == set()
