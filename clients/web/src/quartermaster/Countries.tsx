import type { QuartermasterCountry, QuartermasterView } from "../gen/turnkeeper/v1/quartermaster_pb";
import { classes } from "../table/game";
import { usePicker } from "../choosing/picker";
import { named, words } from "./words";
import { useComponents } from "./catalog";
import { cardSpot } from "./paths";
import { Flag, Silhouette } from "./pieces";

export function Standing({ view }: { view: QuartermasterView }) {
  const components = useComponents();
  const picker = usePicker();
  const { rounds, winningLead, steps } = components.catalog;
  const step = steps.find(({ id }) => id === view.step);
  const round = words().round(view.round, rounds);
  const points = (team: string, total: number) => (
    <div class="points" data-team={team}>
      {components.name("teams", team)} <strong>{total}</strong>
    </div>
  );
  return (
    <section class="standing">
      {points("axis", view.axisPoints)}
      <div {...picker.about({ title: round, lines: [step?.description, words().winningLead(winningLead)] })}>
        <strong>{round}</strong>
        <p>
          {view.activeCountry && <Flag country={view.activeCountry} />} {step?.name}
        </p>
      </div>
      {points("allies", view.alliesPoints)}
      {view.effects.map(({ text }) => (
        <p class="in-force">{text}</p>
      ))}
    </section>
  );
}

export function Countries({ view }: { view: QuartermasterView }) {
  return (
    <section class="countries">
      {view.countries.map((country) => (
        <Country key={country.id} view={view} country={country} />
      ))}
    </section>
  );
}

function Country({ view, country }: { view: QuartermasterView; country: QuartermasterCountry }) {
  const components = useComponents();
  const picker = usePicker();
  const say = words();
  const info = components.countries.get(country.id);
  const secrets = view.secrets.find((own) => own.country === country.id);
  const listed = (title: string, cards: string[] = []) =>
    cards.length > 0 && `${title}: ${cards.map((id) => components.name("cards", id)).join(say.comma)}`;
  const reserves = Object.entries({
    army: country.reserveArmies,
    navy: country.reserveNavies,
    ...(info?.airForces && { air_force: country.reserveAirForces }),
  });
  const name = components.name("countries", country.id);
  const detail = {
    title: `${name} · ${components.name("teams", info?.team ?? "")}`,
    lines: [
      `${say.reserve}: ${reserves.map(([kind, count]) => `${components.name("pieceKinds", kind)} ${count}`).join(say.comma)}`,
      `${say.supplyPoints}: ${country.supplyPoints}`,
      country.homeOccupied && say.homeOccupied,
      listed(say.knownInHand, country.shownInHand),
      listed(say.deckTop, secrets?.deckTop ?? country.shownOnDeck),
      listed(say.deckBottom, secrets?.deckBottom),
      listed(named("discard_pile"), [
        ...country.faceUpDiscards,
        ...(secrets?.faceDownDiscards ?? country.knownDiscards),
      ]),
    ],
  };
  return (
    <div class={classes("country", country.id === view.activeCountry && "active")} data-country={country.id}>
      <div class="summary" {...picker.spot(`country:${country.id}`, detail)}>
        <Flag country={country.id} />
        <strong>
          {name} {country.homeOccupied && "⚠"}
        </strong>
        <span class="reserves">{reserves.map(([kind, count]) => [<Silhouette kind={kind} />, count])}</span>
        <span>★{country.supplyPoints}</span>
        {!info?.controller && (
          <small>
            {named("hand")} {country.handCount} · {named("deck")} {country.deckCount} · {named("discard_pile")}{" "}
            {country.discardCount}
            {country.faceDownCount > 0 && ` · ${named("face_down")} ${country.faceDownCount}`}
          </small>
        )}
      </div>
      <div class="table-cards">
        {country.statuses.map(({ card, spent, silenced }) => (
          <span
            key={card}
            class={classes("table-card", (spent || silenced) && "idle")}
            {...picker.spot(
              cardSpot("table", card),
              components.describe(card, spent && say.spent, silenced && say.silenced),
            )}
          >
            {components.name("cards", card)}
          </span>
        ))}
        {secrets?.faceDown.map((card) => (
          <span
            key={card}
            class="table-card face-down"
            {...picker.spot(cardSpot("table", card), components.describe(card, say.faceDown))}
          >
            {components.name("cards", card)}
          </span>
        ))}
      </div>
    </div>
  );
}
