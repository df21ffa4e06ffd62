"""Builds the stand-in. A "compile" notes its process id, and lasts until the test writes how it ends."""

import os
import time
from pathlib import Path
from zipfile import ZipFile


def compile_when_told():
    control = Path(os.environ["STAND_IN_CONTROL"])
    with (control / "compiles").open("a") as compiles:
        print(os.getpid(), file=compiles)
    while not (control / "ending").exists() or not (ending := (control / "ending").read_text()):
        time.sleep(0.05)
    if ending == "failure":
        raise RuntimeError("the compiler refused")
    return ending == "success"


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    compiled = os.environ.get("TURNKEEPER_COMPILE") != "0" and compile_when_told()
    name = "turnkeeper-0-py3-none-any.whl"
    with ZipFile(Path(wheel_directory, name), "w") as wheel:
        wheel.write("server/command.py", "turnkeeper/__init__.py")
        kind = "compiled" if compiled else "interpreted"
        wheel.writestr("turnkeeper/build.py", f"{Path('server/edition.py').read_text()}\nKIND = {kind!r}\n")
        if compiled:
            wheel.writestr("turnkeeper__mypyc.so", "")
        describe(wheel.writestr)
    return name


def prepare_metadata_for_build_wheel(metadata_directory, config_settings=None):
    Path(metadata_directory, "turnkeeper-0.dist-info").mkdir()
    describe(lambda name, text: Path(metadata_directory, name).write_text(text))
    return "turnkeeper-0.dist-info"


def describe(write):
    write("turnkeeper-0.dist-info/METADATA", "Metadata-Version: 2.1\nName: turnkeeper\nVersion: 0\n")
    write("turnkeeper-0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    write("turnkeeper-0.dist-info/entry_points.txt", "[console_scripts]\nturnkeeper = turnkeeper:main\n")
    write("turnkeeper-0.dist-info/RECORD", "")
