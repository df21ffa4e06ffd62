import type { ComponentChildren } from "preact";
import { Legend } from "../drawing/Legend";
import type { DuelCatalog, DuelComponent } from "../gen/turnkeeper/v1/duel_pb";
import type { Game, TableProps } from "../table/game";
import { Badge } from "./art/Icon";
import { Yield } from "./art/Yield";
import { Board } from "./Board";
import { Components } from "./catalog";
import "./duel.css";
import { legendOf } from "./legend";
import { labelOf } from "./offer";
import { Standing } from "./Standing";
import { Table, TableContext } from "./table";
import { named } from "./words";

const LISTED = ["cards", "wonders", "progressTokens", "conspiracies", "decrees", "divinities"] as const;

export function duel(catalog: DuelCatalog): Game {
  const components = new Components(catalog);
  const at = (props: TableProps, draw: (table: Table) => ComponentChildren) => {
    if (props.view.game.case !== "duel") return undefined;
    const table = new Table(components, props.view.game.value, props);
    return <TableContext.Provider value={table}>{draw(table)}</TableContext.Provider>;
  };
  const faceOf = (list: string, item: DuelComponent) => (
    <span class="swatch" data-colour={item.colour} data-mythology={item.colour ? undefined : item.mythology}>
      {list === "progressTokens" && <Badge of="progress" id={item.id} />}
      <Yield item={item} />
    </span>
  );
  return {
    things: LISTED.flatMap((list) =>
      catalog[list].map((item) => ({
        id: item.id,
        name: item.name,
        group: named(list),
        detail: components.describe(item),
        face: () => faceOf(list, item),
      })),
    ),
    draw: (props) => at(props, () => <Board decision={props.decision} prompt={props.prompt} />),
    status: (props) =>
      at(props, ({ view }) => (
        <div class="rivals">
          {view.cities.map((city) => (
            <Standing city={city} />
          ))}
        </div>
      )),
    legend: () => <Legend entries={legendOf(components)} />,
    labelOf: ({ game, label }, nameOf) =>
      (game.case === "duel" ? labelOf({ components, nameOf }, game.value) : undefined) ?? label,
    seatName: (seat) => components.term("seat", seat.id),
    teamName: (team) => components.term("seat", team),
    termName: (kind, id) => components.term(kind, id),
  };
}
