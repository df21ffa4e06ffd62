"""Finds the outside programs that the files in deploy/ are for."""

import os
import shutil

import pytest

from tests.support.tools import IN_CI, ROOT

DEPLOY = ROOT / "deploy"


def find(program):
    """Its path, or None. Debian puts servers where a user's PATH does not look."""
    return shutil.which(program, path=os.environ["PATH"] + ":/usr/sbin")


def needs(*programs):
    """A mark that skips a test where a program is missing, except in CI."""
    missing = [program for program in programs if not find(program)]
    return pytest.mark.skipif(bool(missing) and not IN_CI, reason=f"needs {', '.join(missing)}")
