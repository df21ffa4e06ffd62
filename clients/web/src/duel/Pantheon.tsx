import { usePicker } from "../choosing/picker";
import { Name } from "../drawing/Name";
import type { DuelComponent, DuelPantheon, DuelPantheonCity, DuelSpaceInfo } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { Badge, Icon } from "./art/Icon";
import { Yield } from "./art/Yield";
import type { Components } from "./catalog";
import { Chip, Price, Zone } from "./pieces";
import { useTable } from "./table";
import { words } from "./words";

export function Pantheon({ pantheon }: { pantheon: DuelPantheon }) {
  const { components } = useTable();
  return (
    <Zone pane="pantheon" icon="divinity" title={words().pantheon}>
      <div class="pantheon">
        {components.catalog.spaces.map((info) => (
          <Shrine key={info.space} pantheon={pantheon} info={info} />
        ))}
      </div>
    </Zone>
  );
}

function Shrine({ pantheon, info: { space, prices } }: { pantheon: DuelPantheon; info: DuelSpaceInfo }) {
  const table = useTable();
  const { components, view, payer } = table;
  const picker = usePicker();
  const say = words();
  const spot = `space:${space}`;
  const held = pantheon.spaces.find((other) => other.space === space);
  const seen = view.secrets?.seenDivinities.find(
    ({ places }) => places.length === 1 && places[0]?.zone === "pantheon" && places[0].index === space,
  );
  const id = held?.divinity || seen?.id;
  const item = id ? components.get("divinities", id) : undefined;
  const mythology = held?.mythology && components.term("mythology", held.mythology);
  const printed = prices.map((coins, seat) => `${table.nameAt(seat)}${say.colon}${say.price(coins, 0)}`);
  const tokens = (id === "enki" ? pantheon.enkiTokens : []).map((token) => components.get("progressTokens", token));
  const notes = [
    ...tokens.map(({ name, description }) => `${name}${say.colon}${description}`),
    held && !held.divinity && say.faceDown,
    ...(held?.divinity ? table.priceLines(held.prices) : printed),
  ];
  const detail = item ? components.describe(item, ...notes) : { title: say.pantheonSpace(space), lines: notes };
  const price = held?.prices[payer];
  const offered = picker.offer.value.options.some(({ path }) => path[0] === spot);
  return (
    <div
      class={classes("shrine", held && (held.divinity ? "open" : "hidden"), table.news.of(spot))}
      data-mythology={held?.mythology}
      {...picker.spot(spot, { ...detail, kind: mythology })}
    >
      <Name>{item?.name ?? (mythology || say.pantheonSpace(space))}</Name>
      {item ? <Yield item={item} /> : held && <Badge of="mythology" id={held.mythology} />}
      <p>{item?.description}</p>
      <Price
        price={price ?? { coins: prices[payer] ?? 0, chain: false }}
        dear={!!price && !offered && price.coins > table.purse(payer)}
      />
    </div>
  );
}

/** The mythology decks lie in one heap, and are spread out while one of them is to be opened. */
export function Decks({ pantheon }: { pantheon: DuelPantheon }) {
  const { components } = useTable();
  const say = words();
  const decks = pantheon.decks.map((deck) => ({ ...deck, name: components.term("mythology", deck.mythology) }));
  if (usePicker().offer.value.options.some(({ path }) => path[0]?.startsWith("deck:"))) {
    return decks.map(({ mythology, name, size }) => (
      <Chip spot={`deck:${mythology}`} detail={{ title: name, kind: say.cardCount(size) }}>
        <Badge of="mythology" id={mythology} /> {name} {size}
      </Chip>
    ));
  }
  const lines = decks.map(({ name, size }) => `${name}${say.colon}${say.cardCount(size)}`);
  return (
    <Chip spot="decks" detail={{ title: say.decks, lines }}>
      <Icon id="divinity" /> {decks.reduce((sum, { size }) => sum + size, 0)}
    </Chip>
  );
}

/** A mythology token or an offering token. */
export const tokenOf = (components: Components, id: string) =>
  components.catalog.offeringTokens.find((token) => token.id === id) ?? components.get("mythologyTokens", id);

export function SlotToken({ item }: { item: DuelComponent }) {
  return item.discount ? <Icon id="offering" figure={`−${item.discount}`} /> : <Badge of="mythology" id={item.id} />;
}

export function Divinities({ city }: { city: DuelPantheonCity }) {
  const { components } = useTable();
  return (
    <>
      {city.divinities.map((id) => {
        const item = components.get("divinities", id);
        return (
          <Chip spot={`divinity:${id}`} detail={components.describe(item)}>
            <Icon id="divinity" />
            {item.name}
            {id === "astarte" && <Icon id="coin" figure={city.astarteCoins} />}
          </Chip>
        );
      })}
      {[...city.mythologyTokens, ...city.offeringTokens].map((id, index) => (
        <Chip spot={`held:${city.seat}:${index}`} detail={components.describe(tokenOf(components, id))}>
          <SlotToken item={tokenOf(components, id)} />
        </Chip>
      ))}
    </>
  );
}
