import type { DuelCatalog } from "../gen/turnkeeper/v1/duel_pb";
import type { Game } from "../table/game";
import { Senate } from "./Agora";
import { Draft, ProgressBoard, Structure, Track, Tray } from "./Board";
import { Components, ComponentsContext, SEATS } from "./catalog";
import { City } from "./City";
import "./duel.css";
import { Pantheon } from "./Pantheon";
import { pathOf } from "./paths";
import { named } from "./words";

export function duel(catalog: DuelCatalog): Game {
  const components = new Components(catalog);
  return {
    pathOf,
    things: (["cards", "wonders", "progressTokens", "conspiracies", "divinities"] as const).flatMap((list) =>
      catalog[list].map((item) => ({
        id: item.id,
        name: item.name,
        group: named(list),
        detail: components.describe(item),
      })),
    ),
    status: () => undefined,
    legend: () => undefined,
    seatName: (seat) => components.term("seat", seat.id),
    teamName: (team) => components.term("seat", team),
    termName: (kind, id) => components.term(kind, id),
    draw({ view: { game }, viewer, decision, prompt }) {
      if (game.case !== "duel") return undefined;
      const view = game.value;
      // Prices are shown for the viewer; for the spectator, for whoever is to play.
      const payer = Math.max(0, SEATS.indexOf(SEATS.includes(viewer) ? viewer : view.turn));
      return (
        <ComponentsContext.Provider value={components}>
          <main class="duel">
            {prompt}
            <div class="middle">
              {view.agora && <Senate agora={view.agora} />}
              <Track view={view} />
              <ProgressBoard view={view} />
              {view.pantheon && <Pantheon view={view} pantheon={view.pantheon} payer={payer} />}
              <Draft wonders={view.draft} />
              <Tray moves={decision?.moves ?? []} drawn={view.secrets?.drawnTokens ?? []} />
              <Structure view={view} payer={payer} />
            </div>
            {view.cities.map((city, seat) => (
              <City key={city.seat} view={view} city={city} seat={seat} own={city.seat === viewer} />
            ))}
          </main>
        </ComponentsContext.Provider>
      );
    },
  };
}
