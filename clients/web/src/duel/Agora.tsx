import { usePicker } from "../choosing/picker";
import type { DuelAgora, DuelAgoraCity, DuelChamber } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { Icon } from "./art/Icon";
import { Yield } from "./art/Yield";
import { SEATS } from "./catalog";
import { Chip, Zone } from "./pieces";
import { useTable } from "./table";
import { named, words } from "./words";

export function Senate({ agora }: { agora: DuelAgora }) {
  return (
    <Zone pane="senate" icon="senate" title={words().senate}>
      <div class="senate">
        {agora.chambers.map((chamber) => (
          <Chamber key={chamber.chamber} {...chamber} />
        ))}
      </div>
    </Zone>
  );
}

function Chamber({ chamber, cubes, controller, decrees, hiddenDecrees }: DuelChamber) {
  const table = useTable();
  const { components } = table;
  const say = words();
  const spot = `chamber:${chamber}`;
  const { points = 0, section = "" } = components.catalog.chambers[chamber - 1] ?? {};
  const known = decrees.map((id) => components.get("decrees", id));
  const detail = {
    title: say.chamber(chamber),
    kind: `${components.term("section", section)} · ${say.points(points)}`,
    lines: [
      ...known.map(({ name, description }) => `${name}${say.colon}${description}`),
      hiddenDecrees > 0 && `${say.hiddenDecree} × ${hiddenDecrees}`,
      `${say.cubes}${say.colon}${cubes.map((count, seat) => `${table.nameAt(seat)} ${count}`).join(say.comma)}`,
      controller && say.controls(table.nameOf(controller)),
    ],
  };
  const [first, second] = SEATS.map((seat, side) => (
    <span class={classes("cubes", !cubes[side] && "none")} data-side={seat}>
      {cubes[side]}
    </span>
  ));
  return (
    <div
      class={classes("chamber", table.news.spots.has(spot) && "fresh")}
      data-side={controller || undefined}
      {...usePicker().spot(spot, detail)}
    >
      <small>{detail.title}</small>
      <span class="decrees">
        {known.map((decree) => (
          <Yield item={decree} />
        ))}
        {Array.from({ length: hiddenDecrees }, () => (
          <Icon id="sealed" figure="?" />
        ))}
      </span>
      <p>{known.map(({ description }) => description).join(" ") || (hiddenDecrees > 0 && say.hiddenDecree)}</p>
      <span key={cubes.join()} class={classes("votes", table.news.spots.get(spot) && "arriving")}>
        {first}
        <Icon id="points" figure={points} />
        {second}
      </span>
    </div>
  );
}

export function Conspiracies({ city }: { city: DuelAgoraCity }) {
  const { components, view, viewer } = useTable();
  return (
    <>
      {city.conspiracies.map(({ status, conspiracy }, index) => {
        const id = conspiracy || (city.seat === viewer && view.secrets?.conspiracies[index]);
        const detail = id ? components.describe(components.get("conspiracies", id)) : { title: words().conspiracy };
        return (
          <Chip
            kind={`conspiracy ${status}`}
            spot={`conspiracy:${city.seat}:${index}`}
            detail={{ ...detail, kind: named(status) }}
          >
            <Icon id="conspiracy" />
            {detail.title} <small>{named(status)}</small>
          </Chip>
        );
      })}
    </>
  );
}
