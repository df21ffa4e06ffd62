"""Generates the stubs from the repository's protos. A source archive has no protos, and brings its stubs along."""

import runpy
import sys
from pathlib import Path

from setuptools import setup

GENERATOR = Path("../../protos/generate.py")
STUBS = Path("stubs")

if not Path("PKG-INFO").exists():
    if not GENERATOR.exists():
        sys.exit("turnkeeper-client is built from the protos: install it from a whole clone, or from a git URL")
    runpy.run_path(str(GENERATOR))["generate"](STUBS)
setup()
