"""Generates the Python stubs, `turnkeeper.v1`, from the protos beside this file."""

import sys
from importlib.resources import files
from pathlib import Path

from grpc_tools import protoc

PROTOS = Path(__file__).resolve().parent


def generate(root: Path) -> None:
    """Writes them to `turnkeeper/v1` under the root."""
    root.mkdir(exist_ok=True)
    sources = sorted(str(path) for path in PROTOS.glob("turnkeeper/v1/*.proto"))
    outputs = [f"--{kind}_out={root}" for kind in ("python", "pyi", "grpc_python")]
    if protoc.main(["protoc", f"-I{PROTOS}", f"-I{files('grpc_tools') / '_proto'}", *outputs, *sources]):
        sys.exit("the protos do not compile")
    (root / "turnkeeper/v1/__init__.py").write_text('"""Generated from the protos."""\n')
    (root / "turnkeeper/v1/py.typed").touch()


if __name__ == "__main__":
    generate(PROTOS.parent / "server")
