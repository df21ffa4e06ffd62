"""Programs from outside Python that some tests run."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
IN_CI = os.environ.get("CI") == "true"


def require(*command, **options):
    """Skips the test unless the command succeeds. In CI it fails instead, so that nothing goes untested there."""
    if shutil.which(command[0]) and subprocess.run(command, capture_output=True, **options).returncode == 0:
        return
    (pytest.fail if IN_CI else pytest.skip)(f"needs `{' '.join(command)}` to work")
