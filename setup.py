"""Generates the stubs, and compiles the rules with mypyc if there is a C compiler."""

import os
import re
import runpy
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("server/turnkeeper")
COMPILED = (
    *("engine/**/*.py", "games/**/*.py", "bots/*.py", "matches/*.py", "api/**/*.py", "library/core.py"),
    *(f"service/{name}.py" for name in ("calls", "dispatcher", "referee", "telemetry/counters", "telemetry/recorder")),
    *("service/transport/grpc_calls.py", "service/transport/grpc_core.py"),
)
# These run at import, on a refusal or for a rare call, so compiling them would only lengthen the build.
SELDOM_RUN = re.compile(
    r"__init__|catalog|diagrams?|explain|checks|(stack_)?invariants|position|(im|ex)porting|reading"
    r"|germany|italy|japan|soviet_union|united_kingdom|united_states"
)
# GCC uses every core on the one large file that mypyc writes, and calls into Python without a detour.
GCC_FLAGS = ["-flto=auto", "-fno-plt"]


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


def extensions() -> list[Extension]:
    # An editable install would leave compiled modules beside the source, where they would hide later edits.
    if os.environ.get("TURNKEEPER_COMPILE") == "0" or "editable_wheel" in sys.argv:
        return []
    if not builds_with([]):
        print("turnkeeper: no working C compiler, so the engine will be interpreted", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    paths = [path for pattern in COMPILED for path in sorted(PACKAGE.glob(pattern))]
    sources = [str(path) for path in paths if not SELDOM_RUN.fullmatch(path.stem)]
    level = os.environ.get("MYPYC_OPT_LEVEL", "2")
    modules = mypycify(sources, opt_level=level, debug_level="0", group_name="turnkeeper")
    generated = Path("build/__native_turnkeeper.c")
    code = free_acyclic_objects_at_once(spare_import_code(generated.read_text(encoding="utf-8")))
    generated.write_text(code, encoding="utf-8")
    if builds_with(GCC_FLAGS):
        rules = next(module for module in modules if module.name == "turnkeeper__mypyc")
        rules.extra_compile_args = [*rules.extra_compile_args, *GCC_FLAGS]
        rules.extra_link_args = [*rules.extra_link_args, *GCC_FLAGS, "-g0"]
    return modules


runpy.run_path("protos/generate.py", run_name="__main__")
setup(ext_modules=extensions())
