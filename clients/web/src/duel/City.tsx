import type { DuelCity, DuelSecrets, DuelSighting, DuelView } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { usePicker } from "../choosing/picker";
import { words } from "./words";
import { Conspiracies } from "./Agora";
import { RESOURCES, useComponents, type List } from "./catalog";
import { Icon, Yield } from "./icons";
import { Divinities } from "./Pantheon";
import { Chip, ProgressToken, Wonder } from "./pieces";

const COLOUR_ORDER = ["brown", "grey", "yellow", "red", "green", "blue", "purple", "white", "black"];

export function City({ view, city, seat, own }: { view: DuelView; city: DuelCity; seat: number; own: boolean }) {
  const components = useComponents();
  const picker = usePicker();
  const say = words();
  const agora = view.agora?.cities[seat];
  const pantheon = view.pantheon?.cities[seat];
  const playing = view.pending && view.turn === city.seat;
  const scores = Object.entries(city.score ?? {}).flatMap(([id, points]) =>
    id !== "total" && typeof points === "number" && points ? `${components.term("score", id)}: ${points}` : [],
  );
  const cards = city.cards
    .map((id) => components.get("cards", id))
    .sort((a, b) => COLOUR_ORDER.indexOf(a.colour) - COLOUR_ORDER.indexOf(b.colour));
  const science = say.science(city.science.length, components.catalog.scienceToWin);
  return (
    <section class={classes("city", playing && "playing")} data-seat={city.seat} aria-label={components.seat(seat)}>
      <header>
        <h2>
          {components.seat(seat)}
          {playing && <small>{view.extraTurn ? say.extraTurn : say.toPlay}</small>}
        </h2>
        <span {...picker.about({ title: `${say.coins}: ${city.coins}`, lines: [say.discardValue(city.discardValue)] })}>
          <Icon id="coin" figure={city.coins} />
        </span>
        <span
          {...picker.about({
            title: say.points(city.score?.total ?? 0),
            lines: scores,
          })}
        >
          <Icon id="points" figure={city.score?.total} />
        </span>
      </header>
      <div class="production">
        {RESOURCES.map((id) => (
          <span
            {...picker.about({
              title: say.production(
                components.term("resource", id),
                city.production?.[id] ?? 0,
                city.tradePrices?.[id] ?? 0,
              ),
            })}
          >
            <span>
              <Icon id={id} /> {city.production?.[id] ?? 0}
            </span>
            <small>
              <Icon id="coin" figure={city.tradePrices?.[id]} />
            </small>
          </span>
        ))}
      </div>
      <div class="wonders">
        {city.wonders.map((wonder) => (
          <Wonder key={wonder.wonder} wonder={wonder} seat={seat} purse={city.coins} own={own} />
        ))}
      </div>
      <div class="chips">
        <Chip detail={{ title: science, lines: city.science.map((id) => components.term("science", id)) }}>
          {science}
          {city.science.map((id) => (
            <Icon id={id} />
          ))}
        </Chip>
        {agora && (
          <Chip detail={{ title: `${say.cubes} · ${say.reserve}: ${agora.supply}` }}>
            <Icon id="cube" /> {agora.supply}
          </Chip>
        )}
        {city.progressTokens.map((id) => (
          <ProgressToken key={id} id={id} />
        ))}
        {agora && <Conspiracies city={agora} known={(own && view.secrets?.conspiracies) || []} />}
        {pantheon && <Divinities city={pantheon} />}
        {own && view.secrets && <Memory secrets={view.secrets} />}
      </div>
      <div class="buildings">
        {cards.map((card, index) => {
          const snake = view.pantheon?.snake === card.id;
          return (
            <div
              key={card.count > 1 ? index : card.id}
              class="building"
              data-colour={card.colour}
              {...picker.spot(`card:${card.id}`, components.describe(card, [], snake && say.snake))}
            >
              <Icon id={card.colour} />
              <span class="name">{card.name}</span>
              {snake && <Icon id="snake" />}
              <Yield item={card} />
            </div>
          );
        })}
      </div>
    </section>
  );
}

function Memory({ secrets }: { secrets: DuelSecrets }) {
  const components = useComponents();
  const say = words();
  const sighting = (list: List) => (seen: DuelSighting) => {
    const places = seen.places.map(({ zone, index }) => say.place(zone, zone === "deck" ? index + 1 : index));
    return `${components.get(list, seen.id).name}: ${places.join(" / ")}`;
  };
  const lines = [
    ...secrets.seenConspiracies.map(sighting("conspiracies")),
    ...secrets.seenDivinities.map(sighting("divinities")),
    ...secrets.removedCards.map((id) => components.get("cards", id).name),
    ...secrets.boxTokens.map((id) => components.get("progressTokens", id).name),
  ];
  return lines.length ? (
    <Chip detail={{ title: say.seen, lines }}>
      {say.seen} {lines.length}
    </Chip>
  ) : null;
}
