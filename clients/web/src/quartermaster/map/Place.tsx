import { usePicker } from "../../choosing/picker";
import { classes } from "../../table/game";
import { Counter, SHAPES, type CounterProps } from "../pieces";
import { useTable, type Table } from "../table";
import { words } from "../words";
import { centresOf, type Point } from "./world";

const LINE = 11.5;
const SIGNS: Record<string, string> = { place: "plus", move: "arrow", attack: "cross" };

/** A name is broken between words, into lines of about a dozen letters. */
const linesOf = (name: string) => name.match(/\S.{0,10}(?=\s|$)|\S+/g) ?? [];

/** The pieces in a space, and then those that it has just lost. */
function countersIn(table: Table, space: string): CounterProps[] {
  const { components, news } = table;
  const marks = news.at(space);
  const standing = table.piecesIn(space).map((piece) => {
    const mark = marks.findLast(({ what, country }) => what === "placed" && country === piece.country);
    return { ...piece, news: mark && ("placed" as const), playing: mark?.playing };
  });
  const lost = marks
    .filter(({ what }) => what === "lost")
    .filter(
      ({ country, piece }) => !standing.some((it) => it.country === country && (it.kind === piece || it.airForce)),
    )
    .map(({ country, piece, playing }) => ({ country, kind: piece, news: "lost" as const, playing }));
  return [...standing, ...lost.slice(-1)].map((piece) => ({ ...piece, team: components.teamOf(piece.country) }));
}

export function TargetSign({ tone }: { tone: string }) {
  return (
    <g class="target" data-tone={tone}>
      <circle r="8" />
      <path d={SHAPES[SIGNS[tone] ?? ""]} transform="scale(.8)" />
    </g>
  );
}

/** A space's name, its marks and its pieces. */
export function Place({ space, centre, onFocus }: { space: string; centre: Point; onFocus: () => void }) {
  const table = useTable();
  const { components, view } = table;
  const title = components.name("spaces", space);
  const lines = linesOf(title);
  const counters = countersIn(table, space);
  const supplied = view.countries.filter(({ supplySpaces }) => supplySpaces.includes(space)).length;
  const homes = view.countries.filter(({ home }) => home === space);
  const marks = [
    ...(supplied
      ? [<path class={classes("star", supplied < view.countries.length && "partial")} d={SHAPES.star} />]
      : []),
    ...homes.map(({ id }) => <path class="home" data-country={id} d={SHAPES.home} />),
  ];
  const head = marks.length ? 14 : 0;
  const top = -(head + lines.length * LINE + (counters.length ? 30 : 0)) / 2;
  const reach = Math.max(22, 3 - top);
  const pitch = Math.min(28, 76 / counters.length);
  const battle = table.news.at(space).findLast(({ what }) => what === "battle");
  const spot = usePicker().spot(`space:${space}`, { title, thing: space, body: () => factsOf(table, space) });
  return (
    <g
      class={`place ${components.spaces.get(space)?.terrain ?? ""}`}
      transform={`translate(${centre.join(" ")})`}
      {...spot}
      onFocusIn={onFocus}
    >
      <rect class="plate" x="-35" y={-reach} width="70" height={2 * reach} rx="8" />
      {marks.map((mark, index) => (
        <g transform={`translate(${(index - (marks.length - 1) / 2) * 15} ${top + 7})`}>{mark}</g>
      ))}
      {lines.map((line, index) => (
        <text class="label" y={top + head + 10 + index * LINE}>
          {line}
        </text>
      ))}
      {counters.map((counter, index) => (
        <g
          key={`${counter.country} ${counter.news ?? ""}`}
          transform={`translate(${(index - (counters.length - 1) / 2) * pitch} ${-top - 13})`}
        >
          <Counter {...counter} />
        </g>
      ))}
      {battle && (
        <g
          transform={`translate(${counters.length ? -counters.length * pitch * 0.5 - 8 : 0} ${counters.length ? -top - 13 : 12 - top})`}
        >
          <path class={classes("battle", battle.playing && "playing")} d={SHAPES.burst} />
        </g>
      )}
      {spot["data-tone"]?.split(" ").map((tone, index) => (
        <g transform={`translate(${31 - index * 17} ${-3 - reach})`}>
          <TargetSign tone={tone} />
        </g>
      ))}
    </g>
  );
}

function factsOf(table: Table, space: string) {
  const { components, view } = table;
  const say = words();
  const country = (id: string) => components.name("countries", id);
  const others = (spaces: string[]) =>
    spaces
      .filter((id) => id !== space)
      .map((id) => components.name("spaces", id))
      .join(say.comma);
  const supplied = view.countries.filter(({ supplySpaces }) => supplySpaces.includes(space));
  const standing = [
    supplied.length === view.countries.length
      ? say.supplySpace
      : supplied.length > 0 && say.supplyFor(supplied.map(({ id }) => country(id)).join(say.comma)),
    ...view.countries.map(({ id, home }) => home === space && say.homeOf(country(id))),
  ];
  const pieces = table.piecesIn(space).map((piece) => {
    const kinds = [piece.kind, piece.airForce && "air_force"].map(
      (kind) => kind && components.name("pieceKinds", kind),
    );
    const facts = [...kinds, !piece.supplied && say.unsupplied, piece.protected && say.protected];
    return `${country(piece.country)}${say.colon}${facts.filter(Boolean).join(say.comma)}`;
  });
  const ways = [
    `${say.borders}${say.colon}${others(components.bordersOf(space))}`,
    ...table.passages.map(
      ({ spaces, openTo }) =>
        spaces.includes(space) && `${others(spaces)}${say.colon}${say.openTo(components.name("teams", openTo))}`,
    ),
    centresOf(space).length > 1 && say.wraps,
  ];
  return (
    <>
      {[standing.filter(Boolean).join(" · "), ...pieces].map((line) => line && <p>{line}</p>)}
      {table.news.at(space).map(({ text }) => (
        <p class="happened">{text}</p>
      ))}
      <small>{ways.filter(Boolean).join(" · ")}</small>
    </>
  );
}
