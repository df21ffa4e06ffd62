"""A copy of the source with one more language, `eo`, whose every text is the English one with a `~` after it."""

import re

from tests.support.source_copy import SourceCopy


def copy_with_a_third_language(folder):
    copy = SourceCopy(folder)
    copy.replace("engine/languages.py", '"ja")', '"ja", "eo")')
    for english in [*copy.package.rglob("*.en.toml"), *copy.package.rglob("en.toml")]:
        english.with_name(english.name.replace("en.toml", "eo.toml")).write_text(_marked(english.read_text()))
    for file in (copy.package / "games/quartermaster/texts").rglob("*.toml"):
        texts = re.sub(r'(?m)^(\w+)\.en = "(.*[^"])"$', r'\g<0>\n\1.eo = "\2~"', file.read_text())
        texts = re.sub(r'{ en = "([^"]*)",', r'\g<0> eo = "\1~",', texts)
        file.write_text(re.sub(r'(?s)definite\.en( = """.*?""")', r"\g<0>\ndefinite.eo\1", texts))
    forfeits = (copy.package / "api/forfeits.toml").read_text().partition("[en]")[2].partition("[")[0]
    copy.append("api/forfeits.toml", "\n[eo]" + _marked(forfeits))
    return copy


def _marked(text):
    return re.sub(r'"([^"\n]*)"', r'"\1~"', text)
