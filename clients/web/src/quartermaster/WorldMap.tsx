import type { QuartermasterView } from "../gen/turnkeeper/v1/quartermaster_pb";
import { classes } from "../table/game";
import { usePicker, type Detail } from "../choosing/picker";
import { words } from "./words";
import { useComponents, type Components } from "./catalog";
import { Counter, initialsOf } from "./pieces";
import { HEIGHT, REGIONS, STRAITS, WIDTH } from "./world";

const centreOf = (space: string) => REGIONS.find((region) => region.space === space)?.centre ?? [0, 0];

/** A long name takes two lines. */
function linesOf(name: string): string[] {
  const gap = name.indexOf(" ", 3);
  if (gap > 0) return name.length > 10 ? [name.slice(0, gap), name.slice(gap + 1)] : [name];
  const wide = /\P{ASCII}/u.test(name) && name.length > 6;
  const cut = name[4] === "ー" ? 3 : 4;
  return wide ? [name.slice(0, cut), name.slice(cut)] : [name];
}

export function WorldMap({ view }: { view: QuartermasterView }) {
  const components = useComponents();
  const picker = usePicker();
  const regions = REGIONS.map((region) => {
    const terrain = components.spaces.get(region.space)?.terrain === "sea" ? "sea" : "land";
    const spot = picker.spot(`space:${region.space}`, describe(components, view, region.space), true);
    return { ...region, terrain, spot } as const;
  });
  return (
    <section class="world" aria-label={words().map}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        {Object.entries({ land: "#ffe08a", sea: "#b5dcf0" }).map(([terrain, ground]) => (
          <pattern
            id={`offered-${terrain}`}
            width="9"
            height="9"
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width="9" height="9" fill={ground} />
            <rect width="3" height="9" fill="#f7bf3a" />
          </pattern>
        ))}
        {regions.map((region) => (
          <Region {...region} />
        ))}
        <text class="legend" x="760" y="594">
          {words().legend}
        </text>
        {view.links.map(({ spaces, openTo }) => (
          <polyline class="link" data-team={openTo} points={spaces.map(centreOf).join(" ")} />
        ))}
        {view.straits.map(({ id, openTo }) => (
          <Strait id={id} openTo={openTo} />
        ))}
        {regions.map(({ space, centre, terrain, spot }) => (
          <g class={`place ${terrain}`} transform={`translate(${centre.join(" ")})`} {...spot}>
            <Place view={view} space={space} />
          </g>
        ))}
      </svg>
    </section>
  );
}

type RegionProps = (typeof REGIONS)[number] & {
  terrain: "land" | "sea";
  spot: ReturnType<ReturnType<typeof usePicker>["spot"]>;
};

/** The ground of a space. It passes the pointer on to the space's name, which is the spot. */
function Region({ space, terrain, spot, ...paths }: RegionProps) {
  const components = useComponents();
  const picker = usePicker();
  const pointed = (picker.chosen.value ?? picker.hovered.value)?.spot.replace(/^space:/, "") ?? "";
  const state = (spot["data-offered"] && "offered") || (components.bordersOf(space).includes(pointed) && "near");
  return (
    <path
      class={classes(
        "region",
        terrain,
        state,
        pointed === space && "pointed",
        components.spaces.get(space)?.supply && "starred",
      )}
      data-space={space}
      d={paths[terrain]}
      onClick={spot.onClick}
    />
  );
}

function Place({ view, space }: { view: QuartermasterView; space: string }) {
  const components = useComponents();
  const lines = linesOf(components.name("spaces", space));
  const pieces = view.pieces.filter((piece) => piece.space === space);
  const supplied = view.countries.filter(({ supplySpaces }) => supplySpaces.includes(space));
  const homes = view.countries.filter(({ home }) => home === space);
  const star = supplied.length === view.countries.length ? "★" : supplied.length ? "☆" : "";
  const marks = [star, ...homes.map(({ id }) => `⌂${initialsOf(id)}`)].join(" ").trim();
  const rows = marks ? [marks, ...lines] : lines;
  const top = -(rows.length * 12 + (pieces.length ? 28 : 0)) / 2;
  const pitch = Math.min(27, 78 / pieces.length);
  return (
    <>
      <rect class="plate" x="-33" y={top - 4} width="66" height={8 - 2 * top} rx="7" />
      {rows.map((row, index) => (
        <text class={row === marks ? "marks" : "label"} y={top + 10 + index * 12}>
          {row}
        </text>
      ))}
      {pieces.map((piece, index) => (
        <g key={piece.country} transform={`translate(${(index - (pieces.length - 1) / 2) * pitch} ${-top - 13})`}>
          <Counter piece={piece} />
        </g>
      ))}
    </>
  );
}

function Strait({ id, openTo }: { id: string; openTo: string }) {
  const components = useComponents();
  const say = words();
  const strait = components.catalog.straits.find((other) => other.id === id);
  const team = components.name("teams", openTo);
  const detail = {
    title: components.name("straits", id),
    lines: [
      strait?.seas.map((sea) => components.name("spaces", sea)).join(" ↔ "),
      say.openTo(team),
      say.controlledFrom(components.name("spaces", strait?.land ?? "")),
    ],
  };
  return (
    <g
      class="strait"
      data-team={openTo}
      transform={`translate(${STRAITS[id]?.join(" ") ?? ""})`}
      {...usePicker().about(detail)}
    >
      <rect x="-19" y="-8" width="38" height="16" rx={openTo === "axis" ? 0 : 8} />
      <text y="3.500">⇄{team.slice(0, /^\p{ASCII}/u.test(team) ? 6 : 2)}</text>
    </g>
  );
}

function describe(components: Components, view: QuartermasterView, space: string): Detail {
  const say = words();
  const country = (id: string) => components.name("countries", id);
  const others = (spaces: string[]) =>
    spaces
      .filter((id) => id !== space)
      .map((id) => components.name("spaces", id))
      .join(say.comma);
  const supplied = view.countries.filter(({ supplySpaces }) => supplySpaces.includes(space));
  const pieces = view.pieces.filter((piece) => piece.space === space);
  const straits = components.catalog.straits.map(({ seas }, index) => ({
    spaces: seas,
    openTo: view.straits[index]?.openTo ?? "",
  }));
  return {
    title: components.name("spaces", space),
    lines: [
      supplied.length === view.countries.length
        ? `★ ${say.supplySpace}`
        : supplied.length > 0 && `☆ ${say.supplyFor(supplied.map(({ id }) => country(id)).join(say.comma))}`,
      ...view.countries.map(({ id, home }) => home === space && `⌂ ${say.homeOf(country(id))}`),
      ...pieces.map((piece) => {
        const kinds = [piece.kind, piece.airForce && "air_force"].map(
          (kind) => kind && components.name("pieceKinds", kind),
        );
        const facts = [...kinds, !piece.supplied && say.unsupplied, piece.protected && say.protected];
        return `${country(piece.country)}: ${facts.filter(Boolean).join(say.comma)}`;
      }),
      `${say.borders}: ${others(components.bordersOf(space))}`,
      ...[...straits, ...view.links].map(
        ({ spaces, openTo }) =>
          spaces.includes(space) && `⇄ ${others(spaces)}: ${say.openTo(components.name("teams", openTo))}`,
      ),
      REGIONS.filter((region) => region.space === space).length > 1 && say.wraps,
    ],
  };
}
