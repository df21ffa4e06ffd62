"""A folder that release 0.1.0 left unfinished. Never regenerate it.

It is a Swiss tournament of Ada, an outside bot at one address, and two built-in bots. Ada has played both sides of the
first deal, with an illegal answer in one match and a crash that forfeited the other, and has begun the second deal.
"""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing

from tests.support.tools import ROOT
from tests.tournament.support import default_move, outside_bot, records, rows, run


def test_it_resumes_with_every_stored_move_and_repeats_no_more_deals(tmp_path, client):
    folder = shutil.copytree(ROOT / "tests/stored/tournaments/swiss", tmp_path / "cup")
    with outside_bot(default_move) as address:
        with closing(sqlite3.connect(folder / "tournament.sqlite")) as database, database:
            stored = database.execute("SELECT match_id, revision, seat, move FROM actions").fetchall()
            plan = json.loads(database.execute("SELECT json FROM plan").fetchone()[0])
            plan["entrants"][0]["addresses"] = [address] * 2
            database.execute("UPDATE plan SET json = ?", [json.dumps(plan)])
        printed = run(folder)
    played, matches = records(folder), rows(folder / "matches.csv")
    assert len(played) == 18
    assert all(client.verify_match(record).valid for record in played.values())
    assert len({match for match, *_ in stored}) == 3
    for match, index, seat, move in stored:
        assert (played[match].actions[index].seat, played[match].actions[index].moves) == (seat, [move])
    assert matches[1]["reason"] == "forfeit_failed"
    assert [fault["kind"] for fault in rows(folder / "faults.csv")] == ["illegal", "failed", "failed"]
    deals = Counter(match["deal"] for match in matches if "Ada" in (match["first"], match["second"]))
    assert [deal for deal, times in deals.items() if times > 1] == ["1"]
    assert "Ada met both sides of a deal at one address" in printed
