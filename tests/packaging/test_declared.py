"""What the two packages declare, and what setup.py compiles."""

import runpy
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.tools import ROOT
from turnkeeper.version import VERSION

WHOLE = tomllib.loads((ROOT / "pyproject.toml").read_text())
SDK = tomllib.loads((ROOT / "clients/python/pyproject.toml").read_text())


def specifiers(requirements, python="3.11"):
    parsed = map(Requirement, requirements)
    applying = [each for each in parsed if not each.marker or each.marker.evaluate({"python_version": python})]
    return {canonicalize_name(each.name): each.specifier for each in applying}


def bound(specifier, operator):
    return next(clause.version for clause in specifier if clause.operator == operator)


@pytest.fixture
def setup_py(monkeypatch):
    monkeypatch.chdir(ROOT)
    return runpy.run_path("setup.py")


@pytest.mark.parametrize(("package", "python"), [(WHOLE, "3.11"), (SDK, "3.11"), (SDK, "3.15")])
def test_the_stubs_are_generated_for_the_lowest_grpcio_that_is_declared(package, python):
    generator = specifiers(package["build-system"]["requires"], python)["grpcio-tools"]
    assert bound(specifiers(package["project"]["dependencies"], python)["grpcio"], ">=") in generator
    assert [clause.operator for clause in generator] == ["=="]


def test_the_sdk_sets_no_upper_bound():
    assert {clause.operator for text in SDK["project"]["dependencies"] for clause in Requirement(text).specifier} == {
        ">="
    }


def test_starlette_cannot_be_stalled_by_a_range_header():
    """CVE-2025-62727, which 0.49.1 mends."""
    assert "0.49.0" not in specifiers(WHOLE["project"]["dependencies"])["starlette"]


def test_both_packages_have_one_version_and_one_licence():
    assert SDK["project"]["version"] == VERSION
    assert SDK["project"]["license"] == WHOLE["project"]["license"] == "MIT"
    assert (ROOT / "clients/python/LICENSE").read_text() == (ROOT / "LICENSE").read_text()


def test_the_image_locks_a_permitted_version_of_every_requirement():
    lines = (ROOT / "deploy/constraints.txt").read_text().splitlines()
    locked = dict(line.split("==") for line in lines if not line.startswith("#"))
    for name, permitted in specifiers(WHOLE["build-system"]["requires"] + WHOLE["project"]["dependencies"]).items():
        assert name in locked, "run `make lock`"
        assert locked[name] in permitted, "run `make lock`"


def test_modules_are_chosen_by_path(setup_py):
    sources = setup_py["compiled_sources"]()
    assert {"server/turnkeeper/library/core.py", "server/turnkeeper/games/duel/game.py"} <= set(sources)
    assert not [source for source in sources if source.endswith(("__init__.py", "library/match.py", "/germany.py"))]


def test_a_pattern_that_matches_nothing_stops_the_build(setup_py):
    with pytest.raises(SystemExit, match=r"matches engine/moved\.py$"):
        setup_py["matching"](["engine/*.py", "engine/moved.py"])


def test_a_patch_that_matches_nothing_stops_the_build(setup_py):
    with pytest.raises(SystemExit, match="spare_import_code matches nothing"):
        setup_py["patched"]("int main(void) {\n}\n")
