import { useEffect, useState } from "preact/hooks";
import { Glyph } from "../controls/Glyph";
import { Problem, useJob, useLoaded } from "../controls/loading";
import { TablePhase, type Table } from "../gen/turnkeeper/v1/table_pb";
import { listOwnTables, openTable } from "../host/seating";
import { language } from "../preferences";
import { go, hrefOf } from "../routes";
import { useAttention } from "../session/attention";
import { titleOf } from "../session/names";
import { earlierMatch, noteEarlierMatchAt, type EarlierMatch } from "../storage/earlier";
import { keepFile } from "../storage/files";
import { forget, keptTables } from "../storage/keys";
import { words } from "../words";
import { Emblem } from "./Emblem";
import { PERSON } from "./SeatingForm";

const POLL_MILLISECONDS = 4000;
const FIRST_SHOWN = 4;
/** In the order in which they are listed. */
const STANDINGS = ["yourMove", "seatsFree", "othersMove", "lookingOn", "won", "lost", "over"] as const;

function standingOf({ phase, ownSeats, outcome }: Table): (typeof STANDINGS)[number] {
  if (ownSeats.some(({ mustDecide }) => mustDecide)) return "yourMove";
  if (phase === TablePhase.LOBBY) return "seatsFree";
  if (!outcome) return ownSeats.length ? "othersMove" : "lookingOn";
  const [own, another] = ownSeats;
  return !own || another || !outcome.winners.length ? "over" : outcome.winners.includes(own.id) ? "won" : "lost";
}

const rankOf = (table: Table) => Math.min(STANDINGS.indexOf(standingOf(table)), STANDINGS.indexOf("won"));

/** This browser's tables, with those that wait for it first. */
export function OwnTables() {
  const say = words();
  const [showsAll, setShowsAll] = useState(false);
  const listed = useLoaded(listOwnTables, []);
  useEffect(() => {
    const timer = setTimeout(listed.retry, POLL_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [listed.value]);
  const tables = (listed.value ?? []).toSorted((a, b) => rankOf(a) - rankOf(b) || b.createdAt - a.createdAt);
  const waiting = tables.filter((table) => standingOf(table) === "yourMove");
  useAttention(waiting.map(({ setup }) => titleOf(setup))[0] ?? "", waiting.length > 0);
  const shown = showsAll ? tables : tables.slice(0, Math.max(FIRST_SHOWN, waiting.length));

  // It is offered again if the host has lost the table that it went on at, but not if its player removed that.
  const earlier = earlierMatch();
  const itsTable = earlier?.tableId;
  const isLost =
    itsTable && listed.value && keptTables().includes(itsTable) && !tables.some(({ tableId }) => tableId === itsTable);
  const offered = !itsTable || isLost ? earlier : undefined;
  if (!tables.length && !offered && !listed.problem) return null;
  return (
    <section class="own-tables" aria-label={say.yourTables}>
      <h2>{say.yourTables}</h2>
      <Problem {...listed} />
      {offered && <Earlier match={offered} />}
      <ul>
        {shown.map((table) => (
          <Row key={table.tableId} table={table} onForget={listed.retry} />
        ))}
      </ul>
      {shown.length < tables.length && (
        <button class="bare" onClick={() => setShowsAll(true)}>
          {say.showAll(tables.length)}
        </button>
      )}
    </section>
  );
}

function Row({ table, onForget }: { table: Table; onForget: () => void }) {
  const say = words();
  const { tableId, setup, seats, ownSeats, outcome, createdAt } = table;
  const standing = standingOf(table);
  const others = seats.filter(({ id }) => ownSeats.length > 1 || !ownSeats.some((own) => own.id === id));
  const names = new Set(others.flatMap(({ name, bot, device }) => name || (bot && !device ? say.bot : [])));
  const date = new Date(createdAt * 1000).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const remove = () => {
    forget(tableId);
    onForget();
  };
  return (
    <li data-standing={standing}>
      <a href={hrefOf("table", tableId)}>
        <Emblem game={setup?.game ?? ""} />
        <span>
          <strong>{titleOf(setup)}</strong>
          <small>{[[...names].join(say.comma), date].filter(Boolean).join(" · ")}</small>
        </span>
        <b>{say.standings[standing]}</b>
      </a>
      {(outcome ?? !ownSeats.length) && (
        <button class="bare" aria-label={say.forget} title={say.forget} onClick={remove}>
          <Glyph id="close" />
        </button>
      )}
    </li>
  );
}

function Earlier({ match: { record, players, covers } }: { match: EarlierMatch }) {
  const say = words();
  const job = useJob();
  const goOn = async (signal: AbortSignal) => {
    const seats = Object.entries(players);
    const bots = Object.fromEntries(seats.filter(([, player]) => player !== PERSON));
    const people = new Map(seats.filter(([, player]) => player === PERSON).map(([seat]) => [seat, ""]));
    const tableId = await openTable({ bots, start: { case: "record", value: record } }, people, { covers }, signal);
    noteEarlierMatchAt(tableId);
    go("table", tableId);
  };
  return (
    <>
      <div class="notice">
        <p>{say.earlierMatch(titleOf(record.setup))}</p>
        <button onClick={() => go("replay", keepFile(record), record.actions.length)}>{say.stepThrough}</button>
        <button class="primary" disabled={job.busy} onClick={() => job.run(goOn)}>
          {say.resume}
        </button>
      </div>
      <Problem problem={job.problem} />
    </>
  );
}
