// What joins spaces, besides their borders.
import { usePicker } from "../../choosing/picker";
import { SHAPES } from "../pieces";
import { useTable } from "../table";
import { words } from "../words";
import { lineBetween, STRAITS } from "./world";

/** Joins the neighbouring supplied pieces of the countries that are pointed at, or else of the one that is to play. */
export function SupplyLines() {
  const table = useTable();
  const { components, view } = table;
  const picker = usePicker();
  const [kind, id = ""] = (picker.hovered.value ?? picker.open.value)?.spot.split(":") ?? [];
  const there = kind === "space" ? table.piecesIn(id).map(({ country }) => country) : [];
  const countries = kind === "country" ? [id] : there.length ? there : [table.decision?.country ?? view.activeCountry];
  return countries.map((country) => {
    const held = view.pieces.filter((piece) => piece.country === country && piece.supplied).map(({ space }) => space);
    const open = table.passages.filter(({ openTo }) => openTo === components.teamOf(country));
    const path = [...components.catalog.borders, ...open]
      .filter(({ spaces }) => spaces.every((space) => held.includes(space)))
      .map(
        ({ spaces: [from = "", to = ""] }) =>
          `M${lineBetween(from, to)
            .map(([x, y]) => `${x} ${y + 12}`)
            .join(" ")}`,
      )
      .join("");
    return (
      <g class="supply-lines" data-country={country}>
        <path d={path} />
        <path d={path} />
      </g>
    );
  });
}

export function StraitSign({ team }: { team: string }) {
  return (
    <g class="strait" data-team={team}>
      <rect x="-9" y="-9" width="18" height="18" rx={team === "axis" ? 1 : 9} />
      <path d={SHAPES.strait} transform="scale(.85)" />
    </g>
  );
}

export function Passages() {
  const { components, view } = useTable();
  const picker = usePicker();
  const say = words();
  const detailOf = (id: string, openTo: string) => {
    const strait = components.catalog.straits.find((other) => other.id === id);
    const lines = [
      strait?.seas.map((sea) => components.name("spaces", sea)).join(" – "),
      say.openTo(components.name("teams", openTo)),
      say.controlledFrom(components.name("spaces", strait?.land ?? "")),
    ];
    return { title: components.name("straits", id), lines };
  };
  return (
    <>
      {view.links.map(({ spaces: [from = "", to = ""], openTo }) => (
        <polyline class="bridge" data-team={openTo} points={lineBetween(from, to).join(" ")} />
      ))}
      {view.straits.map(({ id, openTo }) => (
        <g
          transform={`translate(${STRAITS[id]?.join(" ") ?? ""})`}
          {...picker.spot(`strait:${id}`, detailOf(id, openTo))}
        >
          <circle r="21" fill="transparent" />
          <StraitSign team={openTo} />
        </g>
      ))}
    </>
  );
}
