"""Generates the stubs, compiles the rules if there is a C compiler, and builds the browser table if there is npm."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("server/turnkeeper")
COMPILED = (
    *("engine/**/*.py", "games/**/*.py", "bots/*.py", "matches/*.py", "api/**/*.py", "library/core.py"),
    *(f"service/{name}.py" for name in ("admission", "calls", "dispatcher", "fair_queue", "referee")),
    *(f"service/telemetry/{name}.py" for name in ("counters", "recorder")),
    *(f"service/transport/{name}.py" for name in ("grpc_calls", "grpc_core", "scheduler")),
)
COUNTRIES = ("germany", "italy", "japan", "soviet_union", "united_kingdom", "united_states")
# These run at import, on a refusal or for a rare call, so compiling them would only lengthen the build.
NOT_COMPILED = (
    "**/__init__.py",
    *(f"api/**/{name}.py" for name in ("catalog", "importing", "exporting")),
    *("api/duel/descriptions.py", "api/duel/reading.py", "api/guide.py", "engine/diagrams.py"),
    *("games/**/positions/*.py", "games/*/texts/diagram.py", "games/**/explain.py"),
    *(f"games/quartermaster/**/cards/{country}.py" for country in COUNTRIES),
)
WEB = Path("clients/web")
SHIPPED_WEB = Path("clients/python/turnkeeper_client/host/server/web")
# GCC uses every core on the one large file that mypyc writes, and calls into Python without a detour.
GCC_FLAGS = ["-flto=auto", "-fno-plt"]


def matching(patterns: Iterable[str]) -> set[Path]:
    """The modules that the patterns name. A pattern that names none stops the build, since its module has moved."""
    found = {pattern: set(PACKAGE.glob(pattern)) for pattern in patterns}
    if stale := [pattern for pattern, paths in found.items() if not paths]:
        sys.exit(f"setup.py: nothing in {PACKAGE} matches {', '.join(stale)}")
    return set().union(*found.values())


def compiled_sources() -> list[str]:
    return sorted(str(path) for path in matching(COMPILED) - matching(NOT_COMPILED))


def builds_with(flags: list[str]) -> bool:
    """Whether a C file that includes Python's headers builds here."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        probe = Extension("probe", [str(source)], extra_compile_args=flags, extra_link_args=flags)
        command = build_ext(Distribution({"ext_modules": [probe]}))
        command.build_lib = command.build_temp = folder
        command.ensure_finalized()
        try:
            command.run()
        except (BaseError, CCompilerError):
            return False
    return True


def spare_import_code(code: str) -> str:
    """Tells GCC not to optimise what runs once, at import: a third of the code, in huge functions."""
    mark = '#if defined(__GNUC__) && !defined(__clang__)\n__attribute__((optimize("O0")))\n#endif\n'
    return re.sub(r"(?m)^(?=char CPyDef_\w+___top_level__\(void\) \{)", mark, code)


def free_acyclic_objects_at_once(code: str) -> str:
    """Mends mypyc 2.5, which lets CPython's trashcan put off freeing any object deep in a nest of others.

    The trashcan links objects by their garbage collector's header. An `acyclic` one has none, so the link would
    overwrite its neighbour. Ours nest only through lists and tuples, whose own trashcan bounds the recursion.
    """

    def mend(function: re.Match[str]) -> str:
        return function[0] if "PyObject_GC_UnTrack" in function[0] else re.sub(r"CPy_TRASHCAN_.*", "", function[0])

    return re.sub(r"(?ms)^\w+_dealloc\(\w+ \*self\)$.*?^}", mend, code)


def inline_small_helpers(code: str) -> str:
    """Their paths for huge integers make them look too large for GCC to inline, though few instructions ever run."""
    helpers = r"CPyDef_(?:bits___(?:has|only|lowest|without_lowest)|cache____Digit___append)"
    return re.sub(rf"(?m)^(?=\w+ {helpers}\(.*\) \{{)", "inline __attribute__((always_inline)) ", code)


def patched(code: str) -> str:
    """The generated C with our patches. One that changes nothing stops the build, since mypyc's output has changed."""
    for patch in (spare_import_code, inline_small_helpers, free_acyclic_objects_at_once):
        before, code = code, patch(code)
        if code == before:
            sys.exit(f"setup.py: {patch.__name__} matches nothing in the C that mypyc wrote")
    return code


def extensions() -> list[Extension]:
    # An editable install would leave compiled modules beside the source, where they would hide later edits.
    if os.environ.get("TURNKEEPER_COMPILE") == "0" or {"sdist", "editable_wheel"}.intersection(sys.argv):
        return []
    if not builds_with([]):
        print("turnkeeper: no working C compiler, so the engine will be interpreted", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    level = os.environ.get("MYPYC_OPT_LEVEL", "2")
    modules = mypycify(compiled_sources(), opt_level=level, debug_level="0", group_name="turnkeeper")
    generated = Path("build/__native_turnkeeper.c")
    generated.write_text(patched(generated.read_text(encoding="utf-8")), encoding="utf-8")
    if builds_with(GCC_FLAGS):
        rules = next(module for module in modules if module.name == "turnkeeper__mypyc")
        rules.extra_compile_args = [*rules.extra_compile_args, *GCC_FLAGS]
        rules.extra_link_args = [*rules.extra_link_args, *GCC_FLAGS, "-g0"]
    return modules


def build_browser_table() -> None:
    """Puts it where `turnkeeper host` serves it from. All else works without it, so a failure only warns."""
    if not (WEB.exists() and shutil.which("npm")):
        return
    shutil.rmtree(SHIPPED_WEB, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:  # `npm ci` would replace the node_modules of a developer's clone.
        for folder in ("protos", PACKAGE / "games"):  # The Japanese font is cut down to what the games' texts use.
            shutil.copytree(folder, Path(scratch, folder))
        web = shutil.copytree(WEB, Path(scratch, WEB), ignore=shutil.ignore_patterns("node_modules", "dist"))
        try:
            subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=web, check=True)
            subprocess.run(["npm", "run", "build"], cwd=web, check=True)
        except subprocess.CalledProcessError:
            print("turnkeeper: npm failed, so the package will have no browser table", file=sys.stderr)
        else:
            shutil.copytree(web / "dist", SHIPPED_WEB)


if __name__ == "__main__":
    # setuptools would pack whatever an earlier build left here, and a stale compiled module would hide its source.
    for earlier in Path("build").glob("lib*"):
        shutil.rmtree(earlier)
    runpy.run_path("protos/generate.py")["generate"](PACKAGE.parent)
    if {"egg_info", "dist_info"}.intersection(sys.argv):  # An installer asks for the metadata before it builds.
        setup()
    else:
        build_browser_table()
        setup(ext_modules=extensions())
