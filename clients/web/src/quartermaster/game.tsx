import type { QuartermasterCatalog } from "../gen/turnkeeper/v1/quartermaster_pb";
import type { Game } from "../table/game";
import { named, words } from "./words";
import { Components, ComponentsContext } from "./catalog";
import { Countries, Standing } from "./Countries";
import { Hands } from "./Hands";
import { pathOf } from "./paths";
import "./quartermaster.css";
import { WorldMap } from "./WorldMap";

export function quartermaster(catalog: QuartermasterCatalog): Game {
  const components = new Components(catalog);
  const teamName = (team: string) => components.name("teams", team);
  return {
    pathOf,
    things: [
      ...catalog.cards.map(({ id, name, country }) => ({
        id,
        name,
        group: components.name("countries", country),
        detail: components.describe(id),
      })),
      ...catalog.spaces.map(({ id, name }) => ({ id, name, group: "", detail: { title: name } })),
    ],
    status: () => undefined,
    legend: () => undefined,
    teamName,
    seatName: ({ id, team, countries }) =>
      id === team
        ? teamName(team)
        : countries.map((country) => components.name("countries", country)).join(words().comma),
    termName: (_, id) => named(id),
    draw({ view: { game }, viewer, decision, prompt }) {
      if (game.case !== "quartermaster") return undefined;
      const view = game.value;
      return (
        <ComponentsContext.Provider value={components}>
          <main class="quartermaster">
            <WorldMap view={view} />
            {prompt}
            <Hands key={viewer} view={view} decision={decision} />
            <aside>
              <Standing view={view} />
              <Countries view={view} />
            </aside>
          </main>
        </ComponentsContext.Provider>
      );
    },
  };
}
