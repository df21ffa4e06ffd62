// A seat's coins, its score, and how near it is to each way of winning at once.
import { usePicker } from "../choosing/picker";
import type { DuelCity } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { Icon } from "./art/Icon";
import { useTable, type Table } from "./table";
import { words } from "./words";

interface Race {
  ending: string;
  icon: string;
  count: number;
  goal: number;
  /** An icon for each step made. */
  steps?: string[];
}

function racesOf({ components: { catalog }, view }: Table, city: DuelCity): Race[] {
  const led = catalog.track.filter(({ leader }) => leader === city.seat).map(({ position }) => position);
  const advance = led.includes(view.pawn) ? Math.abs(view.pawn) : 0;
  const chambers = view.agora?.chambers ?? [];
  const held = chambers.filter(({ controller }) => controller === city.seat);
  return [
    { ending: "military", icon: "shield", count: advance, goal: led.length },
    { ending: "science", icon: "science", count: city.science.length, goal: catalog.scienceToWin, steps: city.science },
    { ending: "political", icon: "senate", count: held.length, goal: chambers.length },
  ].filter(({ goal }) => goal);
}

export function Standing({ city }: { city: DuelCity }) {
  const table = useTable();
  const { components, view } = table;
  const say = words();
  const name = table.nameOf(city.seat);
  const races = racesOf(table, city);
  const change = table.news.coins.get(city.seat);
  const scores = Object.entries(city.score ?? {}).flatMap(([id, points]) =>
    id !== "total" && typeof points === "number" && points ? `${components.term("score", id)} ${points}` : [],
  );
  const detail = {
    title: name,
    kind: components.term("seat", city.seat),
    lines: [
      `${say.coinCount(city.coins)} · ${say.discardValue(city.discardValue)}`,
      `${say.points(city.score?.total ?? 0)}${scores.length ? say.colon : ""}${scores.join(say.comma)}`,
      ...races.map(({ ending, count, goal }) => say.race(components.term("ending", ending), count, goal)),
      city.science.map((id) => components.term("science", id)).join(say.comma),
    ],
  };
  const playing = !!view.pending && view.turn === city.seat;
  return (
    <div
      class={classes("seat", playing && "playing")}
      data-side={city.seat}
      {...usePicker().about(detail, `seat:${city.seat}`)}
    >
      <strong>
        {name} {playing && view.extraTurn && <Icon id="again" />}
      </strong>
      <span class="purse">
        {!!change && <small>{change > 0 ? `+${change}` : `−${-change}`}</small>}
        <Icon id="coin" figure={city.coins} />
        <Icon id="points" figure={city.score?.total} />
      </span>
      <span class="races">
        {races.map(({ ending, icon, count, goal, steps }) => (
          <span class={classes("race", goal - count <= 2 && "near")} data-ending={ending}>
            <Icon id={icon} />
            <span class="race-name">{say.races[ending]}</span>
            <span class="pips">
              {Array.from({ length: goal }, (_, step) => (
                <i class={classes(step < count && "made")}>{steps?.[step] && <Icon id={steps[step]} />}</i>
              ))}
            </span>
            <b>
              {count}/{goal}
            </b>
          </span>
        ))}
      </span>
    </div>
  );
}
