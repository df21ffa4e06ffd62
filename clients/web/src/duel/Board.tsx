// What lies between the cities in every variant.
import type { DuelSlot, DuelView, DuelWonder } from "../gen/turnkeeper/v1/duel_pb";
import type { Move } from "../gen/turnkeeper/v1/referee_pb";
import { classes } from "../table/game";
import { usePicker } from "../choosing/picker";
import { named, words } from "./words";
import { useComponents } from "./catalog";
import { Icon, Yield } from "./icons";
import { OfferedToken } from "./Pantheon";
import { trayItemOf } from "./paths";
import { CardFace, Chip, Price, ProgressToken, Wonder } from "./pieces";

const BACK_SIGNS: Record<string, string> = { age_1: "I", age_2: "II", age_3: "III" };

export function Structure({ view, payer }: { view: DuelView; payer: number }) {
  const layout = useComponents().catalog.layouts[view.age - 1]?.slots ?? [];
  const columns = layout.map(({ column }) => column);
  const left = Math.min(...columns);
  const size = {
    "--columns": (Math.max(...columns) - left) / 2 + 1,
    "--rows": Math.max(...layout.map(({ row }) => row)),
  };
  return (
    <section class="structure" aria-label={words().age(view.age)}>
      <div style={size}>
        {view.structure.map((slot) => {
          const place = layout[slot.slot];
          return (
            place && (
              <div
                key={`${view.age}:${slot.slot}`}
                class="slot"
                style={{ "--x": (place.column - left) / 2, "--y": place.row - 1 }}
              >
                <SlotCard slot={slot} payer={payer} purse={view.cities[payer]?.coins} />
                {slot.token && <OfferedToken id={slot.token} />}
              </div>
            )
          );
        })}
      </div>
    </section>
  );
}

function SlotCard({ slot, payer, purse }: { slot: DuelSlot; payer: number; purse: number | undefined }) {
  const components = useComponents();
  const picker = usePicker();
  const spot = `slot:${slot.slot}`;
  if (!slot.card) {
    const back = components.term("back", slot.back);
    return (
      <div class="card back" data-back={slot.back} {...picker.spot(spot, { title: `${words().faceDown} · ${back}` })}>
        {BACK_SIGNS[slot.back] ?? <small>{back}</small>}
      </div>
    );
  }
  const card = components.get("cards", slot.card);
  return (
    <div
      class={classes("card", !slot.accessible && "covered")}
      {...picker.spot(spot, components.describe(card, slot.prices))}
    >
      <CardFace card={card}>{slot.accessible && <Price price={slot.prices[payer]} purse={purse} />}</CardFace>
    </div>
  );
}

export function Draft({ wonders }: { wonders: DuelWonder[] }) {
  if (!wonders.length) return null;
  return (
    <section class="draft">
      {wonders.map((wonder) => (
        <Wonder key={wonder.wonder} wonder={wonder} />
      ))}
    </section>
  );
}

/** The things on offer that lie nowhere on the table, and the tokens `drawn` to go with them. */
export function Tray({ moves, drawn }: { moves: Move[]; drawn: string[] }) {
  const components = useComponents();
  const picker = usePicker();
  const offered = moves.flatMap(({ game }) => (game.case === "duel" && trayItemOf(game.value)) || []);
  const items = new Map(offered.map(({ list, id }) => [id, components.get(list, id)]));
  if (!items.size) return null;
  return (
    <section class="tray">
      {[...items.values()].map((item) => (
        <div
          key={item.id}
          class={item.colour ? "card" : "leaf"}
          {...picker.spot(`tray:${item.id}`, components.describe(item))}
        >
          {item.colour ? (
            <CardFace card={item} />
          ) : (
            <>
              <span class="name">{item.name}</span>
              <p>{item.description}</p>
            </>
          )}
        </div>
      ))}
      {drawn.map((id) => !items.has(id) && <ProgressToken id={id} />)}
    </section>
  );
}

export function Track({ view }: { view: DuelView }) {
  const components = useComponents();
  const picker = usePicker();
  const say = words();
  return (
    <section class="track" aria-label={say.track}>
      {components.catalog.track.map(({ position, leader, points, militaryToken, capital }) => {
        const token = view.militaryTokens.includes(position)
          ? components.get("militaryTokens", militaryToken)
          : undefined;
        const minerva = view.pantheon?.minerva === position;
        const seat = leader && components.term("seat", leader);
        const lines = [
          capital ? say.capital(seat) : seat && `${seat}: ${say.points(points)}`,
          token?.description,
          position === view.pawn && say.pawn,
          minerva && say.minerva,
        ];
        return (
          <div
            class={classes("step", capital && "capital")}
            data-seat={leader}
            style={{ "--heat": Math.min(points, 10) / 10 }}
            {...picker.spot(`track:${position}`, { title: `${say.track} ${position}`, lines })}
          >
            {capital ? <Icon id="capital" /> : <small>{points}</small>}
            {minerva && <Icon id="minerva" />}
            {token && <Yield item={token} />}
          </div>
        );
      })}
      <span class="pawn" style={{ "--at": view.pawn, "--steps": components.catalog.track.length }}>
        <Icon id="pawn" />
      </span>
    </section>
  );
}

export function ProgressBoard({ view }: { view: DuelView }) {
  const components = useComponents();
  const say = words();
  const pile = view.discardPile.map((id) => components.get("cards", id).name);
  const locked = view.agora?.lockedToken || view.secrets?.lockedToken;
  return (
    <section class="chips progress-board">
      <strong>{say.age(view.age)}</strong>
      {view.progressTokens.map((id) => (
        <ProgressToken key={id} id={id} />
      ))}
      {(locked || view.agora?.lockedFromBox) && (
        <Chip
          detail={{ title: say.locked, lines: [locked ? components.get("progressTokens", locked).name : say.faceDown] }}
        >
          ✕<Icon id="progress" />
        </Chip>
      )}
      <Chip detail={{ title: named("discard_pile"), lines: [pile.join(say.comma)] }}>
        {named("discard_pile")} {pile.length}
      </Chip>
      {view.agora && (
        <Chip detail={{ title: say.conspiracyDeck }}>
          <Icon id="conspiracy" /> {view.agora.deckSize}
        </Chip>
      )}
    </section>
  );
}
