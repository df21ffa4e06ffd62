import { usePicker } from "../choosing/picker";
import { Pile } from "../drawing/Pile";
import type { DuelCity, DuelSecrets, DuelSighting } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { Conspiracies } from "./Agora";
import { Badge, Icon } from "./art/Icon";
import { Yield } from "./art/Yield";
import { RESOURCES, type List } from "./catalog";
import { Divinities } from "./Pantheon";
import { Chip, Price, ProgressToken, Wonder } from "./pieces";
import { Standing } from "./Standing";
import { useTable } from "./table";
import { words } from "./words";

const COLOUR_ORDER = ["brown", "grey", "yellow", "red", "green", "blue", "purple", "white", "black"];

export function City({ city, seat }: { city: DuelCity; seat: number }) {
  const { view, viewer, nameOf } = useTable();
  const say = words();
  const agora = view.agora?.cities[seat];
  const pantheon = view.pantheon?.cities[seat];
  return (
    <section class="city" data-pane={city.seat} data-side={city.seat} aria-label={say.cityOf(nameOf(city.seat), seat)}>
      <Standing city={city} />
      <Production city={city} />
      <div class="wonders">
        {city.wonders.map((wonder) => (
          <Wonder key={wonder.wonder} wonder={wonder} seat={seat} />
        ))}
      </div>
      <div class="chips">
        {agora && (
          <Chip spot={`cubes:${city.seat}`} detail={{ title: say.cubes, lines: [say.reserve(agora.supply)] }}>
            <Icon id="cube" /> {agora.supply}
          </Chip>
        )}
        {city.progressTokens.map((id) => (
          <ProgressToken key={id} id={id} />
        ))}
        {agora && <Conspiracies city={agora} />}
        {pantheon && <Divinities city={pantheon} />}
        {city.seat === viewer && view.secrets && <Memory secrets={view.secrets} />}
      </div>
      <Buildings city={city} />
    </section>
  );
}

function Production({ city: { seat, production, tradePrices } }: { city: DuelCity }) {
  const { components } = useTable();
  const say = words();
  const lines = RESOURCES.map((id) =>
    say.production(components.term("resource", id), production?.[id] ?? 0, tradePrices?.[id] ?? 0),
  );
  return (
    <div class="production" {...usePicker().spot(`production:${seat}`, { title: say.resources, lines })}>
      {RESOURCES.map((id) => (
        <span>
          <span class={classes(!production?.[id] && "none")}>
            <Icon id={id} /> {production?.[id] ?? 0}
          </span>
          <Price price={{ coins: tradePrices?.[id] ?? 0, chain: false }} />
        </span>
      ))}
    </div>
  );
}

function Buildings({ city }: { city: DuelCity }) {
  const { components, view, news } = useTable();
  const picker = usePicker();
  const cards = [...new Set(city.cards)]
    .map((id) => components.get("cards", id))
    .sort((a, b) => COLOUR_ORDER.indexOf(a.colour) - COLOUR_ORDER.indexOf(b.colour));
  return (
    <div class="buildings">
      {cards.map((card) => {
        const spot = `card:${city.seat}:${card.id}`;
        const snake = view.pantheon?.snake === card.id;
        const copies = city.cards.filter((id) => id === card.id).length;
        return (
          <div
            key={card.id}
            class={classes("building", news.of(spot))}
            data-colour={card.colour}
            {...picker.spot(spot, components.describe(card, snake && words().snake))}
          >
            <span>
              {card.name} {copies > 1 && <b>×{copies}</b>}
            </span>
            {snake && <Icon id="snake" />}
            <Yield item={card} />
            {card.chainTo && <Badge of="chain" id={card.chainSymbol} />}
          </div>
        );
      })}
    </div>
  );
}

function Memory({ secrets }: { secrets: DuelSecrets }) {
  const { components } = useTable();
  const say = words();
  const known = (list: List, id: string, kind: string) => ({
    detail: { ...components.describe(components.get(list, id)), kind },
  });
  const sighting = (list: List) => (seen: DuelSighting) =>
    known(list, seen.id, seen.places.map(({ zone, index }) => say.place(zone, index)).join(" / "));
  const cards = [
    ...secrets.seenConspiracies.map(sighting("conspiracies")),
    ...secrets.seenDivinities.map(sighting("divinities")),
    ...secrets.removedCards.map((id) => known("cards", id, say.inBox)),
    ...secrets.boxTokens.map((id) => known("progressTokens", id, say.inBox)),
  ];
  return cards.length ? (
    <Chip spot="memory" detail={{ title: say.seen, body: () => <Pile cards={cards} /> }}>
      <Icon id="eye" /> {say.seen} {cards.length}
    </Chip>
  ) : null;
}
