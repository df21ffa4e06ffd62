import { useState } from "preact/hooks";
import { useOffer } from "../choosing/picker";
import { classes, type TableProps } from "../table/game";
import { Senate } from "./Agora";
import { Icon } from "./art/Icon";
import { City } from "./City";
import { offerOf } from "./offer";
import { Pantheon } from "./Pantheon";
import { Piles, ProgressBoard } from "./Piles";
import { Structure } from "./Structure";
import { useTable, type Table } from "./table";
import { Track } from "./Track";
import { Draft, Tray } from "./Tray";
import { words } from "./words";

/** The pane of a phone's screen that holds a spot. The tray is in sight with every pane. */
function paneOf({ view }: Table, spot: string): string | undefined {
  const [kind, id = ""] = spot.split(":");
  if (kind === "tray") return undefined;
  if (kind === "chamber") return "senate";
  if (kind === "space") return "pantheon";
  if (kind === "card" || kind === "conspiracy") return id;
  const holds = (seat: number) => {
    const city = view.cities[seat];
    const wonders = city?.wonders.map(({ wonder }) => wonder) ?? [];
    return [...wonders, ...(city?.progressTokens ?? []), ...(view.pantheon?.cities[seat]?.divinities ?? [])].includes(
      id,
    );
  };
  return view.cities.find((_, seat) => holds(seat))?.seat ?? "table";
}

export function Board({ decision, prompt }: Pick<TableProps, "decision" | "prompt">) {
  const table = useTable();
  const { view, news } = table;
  const say = words();
  const offer = useOffer(() => offerOf(table, decision), [decision, table.components]);
  const panesOf = (spots: string[]) => spots.flatMap((spot) => paneOf(table, spot) ?? []);
  const asked = panesOf(offer.options.flatMap(({ path }) => path));
  const changed = panesOf([...news.spots.keys()]);
  const moving = panesOf([...news.spots].flatMap(([spot, playing]) => (playing ? spot : [])));
  // A tab that the player opens holds until the next question.
  const [opened, setOpened] = useState<{ pane: string; during: string }>();
  const wanted = asked.includes("table") ? "table" : (asked[0] ?? moving.find((pane) => pane === "senate") ?? "table");
  const shown = opened?.during === offer.id ? opened.pane : wanted;
  const tabs = [
    { pane: "table", icon: "card", name: say.cards },
    ...(view.agora ? [{ pane: "senate", icon: "senate", name: say.senate }] : []),
    ...(view.pantheon ? [{ pane: "pantheon", icon: "divinity", name: say.pantheon }] : []),
    ...view.cities.map(({ seat }) => ({
      pane: seat,
      icon: "capital",
      name: seat === table.viewer ? say.ownCity : say.city,
    })),
  ];
  return (
    <main class="board duel" data-shown={shown}>
      {prompt}
      <div class={classes("middle", news.taken.some(({ playing }) => playing) && "in-flight")}>
        <Tray moves={decision?.moves ?? []} />
        {view.agora && <Senate agora={view.agora} />}
        <Track />
        <ProgressBoard />
        {view.pantheon && <Pantheon pantheon={view.pantheon} />}
        <Piles />
        <Draft />
        <Structure />
      </div>
      {view.cities.map((city, seat) => (
        <City key={city.seat} city={city} seat={seat} />
      ))}
      <div class="panes">
        {tabs.map(({ pane, icon, name }) => (
          <button
            class={classes(asked.includes(pane) && "asked", changed.includes(pane) && "changed")}
            data-tab={pane}
            data-side={pane}
            aria-pressed={pane === shown}
            onClick={() => setOpened({ pane, during: offer.id })}
          >
            <Icon id={icon} />
            {name}
          </button>
        ))}
      </div>
    </main>
  );
}
