import type { DuelPantheon, DuelPantheonCity, DuelView } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { usePicker } from "../choosing/picker";
import { words } from "./words";
import { useComponents } from "./catalog";
import { Icon, Yield } from "./icons";
import { Chip, Price } from "./pieces";

export function Pantheon({ view, pantheon, payer }: { view: DuelView; pantheon: DuelPantheon; payer: number }) {
  const components = useComponents();
  const picker = usePicker();
  const say = words();
  const seenIn = (space: number) =>
    view.secrets?.seenDivinities.find(
      ({ places }) => places.length === 1 && places[0]?.zone === "pantheon" && places[0].index === space,
    )?.id;
  const tokens = pantheon.enkiTokens.map((id) => components.get("progressTokens", id));
  return (
    <>
      <section class="pantheon">
        {components.catalog.spaces.map(({ space, prices }) => {
          const held = pantheon.spaces.find((other) => other.space === space);
          const id = held?.divinity || seenIn(space);
          const item = id ? components.get("divinities", id) : undefined;
          const mythology = held?.mythology && components.term("mythology", held.mythology);
          const printed = prices.map((coins, seat) => say.price(components.seat(seat), coins, 0));
          const notes = id === "enki" ? tokens.map(({ name, description }) => `${name}: ${description}`) : [];
          const detail = item
            ? components.describe(item, held?.prices, !held?.divinity && say.faceDown, ...notes)
            : { title: say.pantheonSpace(space), lines: [mythology && `${say.faceDown} · ${mythology}`, ...printed] };
          return (
            <div
              class={classes("shrine", held && (held.divinity ? "open" : "hidden"))}
              data-mythology={held?.mythology}
              {...picker.spot(`space:${space}`, detail)}
            >
              <span class="name">{item?.name ?? mythology ?? space}</span>
              {held?.divinity && item ? (
                <span class="icons">
                  <Yield item={item} />
                  <Price price={held.prices[payer]} />
                </span>
              ) : (
                <small>◀ {prices.join(" · ")} ▶</small>
              )}
            </div>
          );
        })}
      </section>
      <section class="chips decks">
        {pantheon.decks.map(({ mythology, size }) => (
          <span
            class="chip"
            data-mythology={mythology}
            {...picker.spot(`deck:${mythology}`, { title: components.term("mythology", mythology) })}
          >
            {components.term("mythology", mythology)} {size}
          </span>
        ))}
      </section>
    </>
  );
}

/** A mythology token or an offering token. */
export function OfferedToken({ id }: { id: string }) {
  const components = useComponents();
  const offering = components.catalog.offeringTokens.find((token) => token.id === id);
  const item = offering ?? components.get("mythologyTokens", id);
  return (
    <span class="chip offered-token" data-mythology={item.mythology} {...usePicker().about(components.describe(item))}>
      {offering ? `−${offering.discount}` : components.term("mythology", id)}
    </span>
  );
}

export function Divinities({ city }: { city: DuelPantheonCity }) {
  const components = useComponents();
  return (
    <>
      {city.divinities.map((id) => {
        const item = components.get("divinities", id);
        return (
          <Chip detail={components.describe(item)}>
            <Icon id="divinity" />
            {item.name}
            {id === "astarte" && <Icon id="coin" figure={city.astarteCoins} />}
          </Chip>
        );
      })}
      {[...city.mythologyTokens, ...city.offeringTokens].map((id) => (
        <OfferedToken id={id} />
      ))}
    </>
  );
}
