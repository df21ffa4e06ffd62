"""The manual's lists of names are those of the code, and its links lead somewhere."""

import re

import pytest

from tests.support.tools import ROOT
from turnkeeper.api.refusals import STATUS_BY_REASON
from turnkeeper.cli.serve import serve
from turnkeeper.service.calls import STATUS_CODES
from turnkeeper.v1.referee_pb2 import DESCRIPTOR
from turnkeeper_client import Client

PAGES = [ROOT / "README.md", ROOT / "clients/examples/README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def text_of(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def rows(page, heading):
    """For each row of the tables under a heading, the names in each of its cells."""
    section = text_of(page).partition(f"# {heading}\n")[2].partition("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    return [[re.findall(r"`([\w-]+)", cell) for cell in line.split("|")[1:-1]] for line in lines]


def first_column(page, heading):
    return {name for row in rows(page, heading) for name in row[0]}


def test_every_option_of_the_server_is_listed():
    assert first_column("operations.md", "Running") == {option.opts[0] for option in serve.params}


def test_every_metric_is_listed(server):
    assert first_column("operations.md", "Metrics") == set(re.findall(r"(?m)^# TYPE (\w+)", server.metrics_text()))


def test_every_reason_is_listed_with_its_status():
    listed = {reason: status for reasons, (status,) in rows("access.md", "Refusals") for reason in reasons}
    assert listed == {reason: STATUS_CODES[code].name for reason, code in STATUS_BY_REASON.items()}
    comment = text_of("api.md").partition("### Error\n")[2].partition("\n#")[0]
    assert set(re.findall(r"\b[A-Z_]{5,}\b", comment)) == STATUS_BY_REASON.keys()


def test_the_client_has_a_listed_method_for_every_call():
    calls = DESCRIPTOR.services_by_name["RefereeService"].methods
    methods = {re.sub("(?<=.)(?=[A-Z])", "_", call.name).lower() for call in calls}
    assert first_column("client.md", "Calls") == methods
    assert methods <= vars(Client).keys()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", text_of(target))
            assert anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
