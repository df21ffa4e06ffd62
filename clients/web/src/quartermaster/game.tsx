import type { ComponentChildren, VNode } from "preact";
import { useOffer } from "../choosing/picker";
import { Legend } from "../drawing/Legend";
import type { QuartermasterCatalog } from "../gen/turnkeeper/v1/quartermaster_pb";
import type { Game, TableProps } from "../table/game";
import { Components } from "./catalog";
import { Countries } from "./Countries";
import { Hands } from "./Hands";
import { legendOf } from "./legend";
import { WorldMap } from "./map/WorldMap";
import { offerOf } from "./offer";
import "./quartermaster.css";
import { Standing } from "./Standing";
import { Table, TableContext, useTable } from "./table";
import { named, words } from "./words";

function Board({ viewer, prompt }: { viewer: string; prompt: ComponentChildren }) {
  const table = useTable();
  useOffer(() => offerOf(table), [table.decision, table.components]);
  return (
    <main class="board quartermaster">
      {prompt}
      <Hands key={viewer} />
      <WorldMap />
      <div class="powers">
        <Standing />
        <Countries />
      </div>
    </main>
  );
}

export function quartermaster(catalog: QuartermasterCatalog): Game {
  const components = new Components(catalog);
  const teamName = (team: string) => components.name("teams", team);
  const at = (props: TableProps, drawn: VNode) =>
    props.view.game.case === "quartermaster" ? (
      <TableContext.Provider value={new Table(components, props.view.game.value, props)}>{drawn}</TableContext.Provider>
    ) : undefined;
  const bordersOf = (space: string) => components.bordersOf(space).map((id) => components.name("spaces", id));
  return {
    things: [
      ...catalog.cards.map(({ id, name, country }) => ({
        id,
        name,
        group: components.name("countries", country),
        detail: components.describe(id),
      })),
      ...catalog.spaces.map(({ id, name }) => {
        const borders = `${words().borders}${words().colon}${bordersOf(id).join(words().comma)}`;
        return { id, name, group: "", detail: { title: name, thing: id, lines: [borders] } };
      }),
    ],
    draw: (props) => at(props, <Board viewer={props.viewer} prompt={props.prompt} />),
    status: (props) => at(props, <Standing />),
    legend: () => <Legend entries={legendOf(components)} />,
    labelOf: ({ label }) => label,
    teamName,
    seatName: ({ id, team, countries }) =>
      id === team
        ? teamName(team)
        : countries.map((country) => components.name("countries", country)).join(words().comma),
    termName: (_, id) => named(id),
  };
}
