"""When one of these fails, run `python packaging/lock.py`."""

import tomllib
from importlib import metadata

import pytest
from launcher.environment import APP_LOCK, BUILD_LOCK, PROJECT, TEST_LOCK
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support import ROOT

SYSTEMS = {"linux": ("Linux", "posix"), "darwin": ("Darwin", "posix"), "win32": ("Windows", "nt")}


def locked(name):
    return [Requirement(line) for line in (ROOT / name).read_text("utf-8").splitlines()]


def declared(name):
    settings = tomllib.loads((ROOT / PROJECT).read_text("utf-8"))
    lines = settings["build-system"]["requires"] + settings["project"]["dependencies"]
    if extra := {TEST_LOCK: "test", BUILD_LOCK: "build"}.get(name):
        lines += settings["project"]["optional-dependencies"][extra]
    return [Requirement(line) for line in lines]


def applicable(requirements, markers):
    return [each for each in requirements if each.marker is None or each.marker.evaluate(markers)]


def unsatisfied(requirements, lock, markers):
    pins = {
        canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in applicable(lock, markers)
    }
    return [
        str(each)
        for each in requirements
        if (version := pins.get(canonicalize_name(each.name))) is None or version not in each.specifier
    ]


@pytest.mark.parametrize("name", [APP_LOCK, TEST_LOCK, BUILD_LOCK])
@pytest.mark.parametrize("platform", SYSTEMS)
@pytest.mark.parametrize("python", ["3.11", "3.14"])
def test_the_lock_satisfies_pyproject(name, platform, python):
    markers = dict(zip(["platform_system", "os_name"], SYSTEMS[platform], strict=True))
    markers |= {"sys_platform": platform, "python_version": python, "python_full_version": f"{python}.0"}
    assert unsatisfied(applicable(declared(name), markers), locked(name), markers) == []


def test_the_lock_holds_what_the_requested_extras_need():
    needed = [
        requirement
        for package in applicable(declared(TEST_LOCK), {})
        for extra in package.extras
        for requirement in applicable(map(Requirement, metadata.requires(package.name)), {"extra": extra})
    ]
    assert unsatisfied(needed, locked(TEST_LOCK), {}) == []


@pytest.mark.parametrize("lock", [TEST_LOCK, BUILD_LOCK])
def test_tests_and_packages_have_the_versions_that_the_launcher_installs(lock):
    app, other = ({(pin.name, pin.specifier) for pin in locked(name)} for name in (APP_LOCK, lock))
    assert app - other == set()


@pytest.mark.parametrize("name", [APP_LOCK, TEST_LOCK, BUILD_LOCK])
def test_the_lock_holds_exact_versions_and_no_address(name):
    assert "://" not in (ROOT / name).read_text("utf-8")
    assert {tuple(each.operator for each in pin.specifier) for pin in locked(name)} == {("==",)}
