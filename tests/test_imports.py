"""Import-linter holds the layers; this holds the cycles within them."""

import subprocess
import sys

import pytest

from tests.support.tools import ROOT

# In a process of its own, which reads the source whatever is installed.
LONGEST_CYCLE = """
import sys, grimp, networkx
sys.path[:0] = ["server", "clients/python"]
found = grimp.build_graph("turnkeeper", "turnkeeper_client", exclude_type_checking_imports={}, cache_dir=None)
graph = networkx.DiGraph({{module: found.find_modules_directly_imported_by(module) for module in found.modules}})
print(*max(networkx.strongly_connected_components(graph), key=len))
"""


@pytest.mark.parametrize(("at_run_time", "most"), [(True, 1), (False, 3)], ids=["at run time", "with types"])
def test_no_import_cycle_is_long(at_run_time, most):
    cycle = subprocess.check_output([sys.executable, "-c", LONGEST_CYCLE.format(at_run_time)], cwd=ROOT, text=True)
    assert len(cycle.split()) <= most, cycle
