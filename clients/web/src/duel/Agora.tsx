import type { DuelAgora, DuelAgoraCity } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { usePicker } from "../choosing/picker";
import { named, words } from "./words";
import { SEATS, useComponents } from "./catalog";
import { Icon, Yield } from "./icons";
import { Chip } from "./pieces";

export function Senate({ agora }: { agora: DuelAgora }) {
  const components = useComponents();
  const picker = usePicker();
  const say = words();
  return (
    <section class="senate">
      {agora.chambers.map(({ chamber, cubes, controller, decrees, hiddenDecrees }, index) => {
        const { points = 0, section = "" } = components.catalog.chambers[index] ?? {};
        const known = decrees.map((id) => components.get("decrees", id));
        const detail = {
          title: `${say.chamber(chamber)} · ${components.term("section", section)} · ${say.points(points)}`,
          lines: [
            controller && say.controls(components.term("seat", controller)),
            `${say.cubes}: ${cubes.map((count, seat) => `${components.seat(seat)} ${count}`).join(say.comma)}`,
            ...known.map(({ name, description }) => `${name}: ${description}`),
            hiddenDecrees > 0 && `${say.hiddenDecree} × ${hiddenDecrees}`,
          ],
        };
        const [first, second] = SEATS.map((seat, side) => (
          <span class={classes("cubes", !cubes[side] && "none")} data-seat={seat}>
            {cubes[side]}
          </span>
        ));
        return (
          <div class="chamber" data-seat={controller} {...picker.spot(`chamber:${chamber}`, detail)}>
            <span class="heading">
              <span>{controller === SEATS[0] && "◀"}</span>
              {say.chamber(chamber)}
              <span>{controller === SEATS[1] && "▶"}</span>
            </span>
            <span class="icons decrees">
              {known.map((decree) => (
                <Yield item={decree} />
              ))}
              {Array.from({ length: hiddenDecrees }, () => (
                <Icon id="card" figure="?" />
              ))}
            </span>
            <span class="heading">
              {first}
              <Icon id="points" figure={points} />
              {second}
            </span>
          </div>
        );
      })}
    </section>
  );
}

/** `known` are the owner's own conspiracies, if the owner is looking. */
export function Conspiracies({ city, known }: { city: DuelAgoraCity; known: string[] }) {
  const components = useComponents();
  return (
    <>
      {city.conspiracies.map(({ status, conspiracy }, index) => {
        const id = conspiracy || known[index];
        const item = id ? components.get("conspiracies", id) : undefined;
        const title = item?.name ?? words().conspiracy;
        return (
          <Chip
            kind={`conspiracy ${status}`}
            spot={id && `conspiracy:${id}`}
            detail={{ title, lines: [item?.description, named(status)] }}
          >
            <Icon id="conspiracy" />
            {title} <small>{named(status)}</small>
          </Chip>
        );
      })}
    </>
  );
}
