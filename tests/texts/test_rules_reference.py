"""The rules reference is current, and whatever cites it cites something that is there."""

import re

import pytest

from docs.rules.lists import PAGES
from tests.support.tools import ROOT

NUMBER = r"(?:[DPQ]\d{1,2}(?:\.\d+)?|[RUJE]\d{1,2})"
CITATION = re.compile(rf"(?<![\w-])({NUMBER})(?:\(?([a-d]))?(?![\w-]|\.\d)")
# A test can be named after a clause, as test_q7_5_lifting is, or after one of Duel's worked cases, as test_12_debts is.
NAMED_AFTER_CLAUSE = re.compile(r"def test_([dpq]\d+_\d+|[ruje]\d+)_")
NAMED_AFTER_CASE = re.compile(r"def test_0?(\d+)_")
THIS_FILE = "tests/texts/test_rules_reference.py"


def texts(*folders):
    paths = [path for folder in folders for path in sorted((ROOT / folder).rglob("*"))]
    found = {str(path.relative_to(ROOT)): path for path in paths if path.suffix in (".py", ".proto", ".toml", ".md")}
    return {name: path.read_text(encoding="utf-8") for name, path in found.items() if name != THIS_FILE}


def clauses():
    """Each number that the reference defines, in a heading or in bold, with the text that follows it."""
    parts = re.split(rf"(?m)^(?:## |\*\*|\| \*\*)({NUMBER}|Case \d+)(?!\.?\d)", "".join(texts("docs/rules").values()))
    return list(zip(parts[1::2], parts[2::2], strict=True))


CLAUSES = dict(clauses())


def unresolved(text):
    cited = CITATION.findall(text)
    cited += [(name.upper().replace("_", "."), "") for name in NAMED_AFTER_CLAUSE.findall(text)]
    return [
        number + letter
        for number, letter in cited
        if number not in CLAUSES or (letter and f"({letter})" not in CLAUSES[number])
    ]


def test_no_number_is_defined_twice():
    assert len(clauses()) == len(CLAUSES)


def test_a_wrong_citation_is_noticed():
    text = "D6.7, D6.11 (Q7.9b, Q7.9c) Q5.3(c), Q16. R24 R25 P-51 J8M E501 def test_q7_12_a def test_e61_b"
    assert unresolved(text) == ["D6.11", "Q7.9c", "Q16", "R25", "Q7.12"]


@pytest.mark.parametrize("folder", ["server", "protos", "tests", "docs"])
def test_every_citation_is_of_a_clause(folder):
    assert {name: wrong for name, text in texts(folder).items() if (wrong := unresolved(text))} == {}


def test_the_worked_examples_and_the_tests_named_after_them_are_the_same():
    duel, quartermaster = ("".join(texts(f"tests/games/{game}").values()) for game in ("duel", "quartermaster"))
    assert {f"Case {number}" for number in NAMED_AFTER_CASE.findall(duel)} == {
        number for number in CLAUSES if number.startswith("Case")
    }
    tested = {name.upper() for name in NAMED_AFTER_CLAUSE.findall(quartermaster)}
    assert {number for number in CLAUSES if number.startswith("E")} <= tested


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_generated_page_is_current(page):
    assert page.read_text(encoding="utf-8") == PAGES[page](), "run `make docs`"


def is_only_numbers(line):
    """Whether the line's comment or docstring cites a clause and says nothing else."""
    comment = re.search(r'(?:#|//|""")(.*)', line)
    said = CITATION.sub("", comment[1]) if comment else ""
    return bool(comment) and said != comment[1] and not re.search(r"\b(?!and\b|to\b|[Ss]ee\b)[^\W\d]{2}", said)


def test_a_comment_that_is_only_a_number_is_noticed():
    assert all(map(is_only_numbers, ["x = 1  # Q10.3", '    """Q7.7."""', "// See D6.3 and D6.7(a)."]))
    assert not any(map(is_only_numbers, ["# Q10.3: the other team goes first.", "# 12", 'name = "Q7.7"']))


@pytest.mark.parametrize("folder", ["server", "protos", "tests"])
def test_no_comment_is_only_a_number(folder):
    lines = [(name, line) for name, text in texts(folder).items() for line in text.splitlines()]
    assert [(name, line.strip()) for name, line in lines if is_only_numbers(line)] == []
