import { usePicker } from "../choosing/picker";
import { Pile } from "../drawing/Pile";
import type { QuartermasterCountry } from "../gen/turnkeeper/v1/quartermaster_pb";
import { classes } from "../table/game";
import { cardSpot } from "./offer";
import { Flag, Shape } from "./pieces";
import { useTable, type Table } from "./table";
import { named, words } from "./words";

export function Countries() {
  return (
    <div class="countries">
      {useTable().view.countries.map((country) => (
        <Country key={country.id} country={country} />
      ))}
    </div>
  );
}

function reservesOf({ components }: Table, country: QuartermasterCountry) {
  return Object.entries({
    army: country.reserveArmies,
    navy: country.reserveNavies,
    ...(components.countries.get(country.id)?.airForces && { air_force: country.reserveAirForces }),
  });
}

/** The cards on a country's table that the viewer can read. */
function tableCardsOf(table: Table, country: QuartermasterCountry) {
  const say = words();
  return [
    ...country.statuses.map(({ card, spent, silenced }) => ({
      card,
      state: (spent || silenced) && "idle",
      detail: table.components.describe(card, spent && say.spent, silenced && say.silenced),
    })),
    ...(table.secretsOf(country.id)?.faceDown ?? []).map((card) => ({
      card,
      state: "face-down",
      detail: table.components.describe(card, say.faceDown),
    })),
  ];
}

function Country({ country }: { country: QuartermasterCountry }) {
  const table = useTable();
  const { components, view, news } = table;
  const picker = usePicker();
  const say = words();
  const { id, handCount, deckCount, faceDownCount } = country;
  const { team = "", controller } = components.countries.get(id) ?? {};
  const name = components.name("countries", id);
  const cards = tableCardsOf(table, country);
  const detail = {
    title: name,
    kind: `${components.name("teams", team)} · ${table.nameOf(country.seat)}`,
    body: () => factsOf(table, country),
  };
  const counts = controller
    ? {}
    : { hand: handCount, deck: deckCount, ...(faceDownCount && { face_down: faceDownCount }) };
  const figures = (entries: [string, number][]) =>
    entries.map(([shape, count]) => (
      <span data-figure={shape}>
        <Shape id={shape} />
        {count}
      </span>
    ));
  return (
    <div class={classes("country", id === view.activeCountry && "active")} data-country={id}>
      <div class="summary" {...picker.spot(`country:${id}`, detail)}>
        <Flag country={id} team={team} />
        <strong>{name}</strong>
        <span class={classes("income", country.homeOccupied && "occupied")}>
          <Shape id={country.homeOccupied ? "home" : "star"} />
          {country.homeOccupied ? <span>{say.occupied}</span> : country.supplyPoints}
        </span>
        <span class="figures">
          {figures(reservesOf(table, country))}
          <i />
          {figures(Object.entries(counts))}
          {!controller && figures([["flag", country.statuses.length]])}
        </span>
      </div>
      {cards.length > 0 && (
        <div class="table-cards">
          {cards.map(({ card, state, detail }) => (
            <span
              key={card}
              class={classes("table-card", state, news.played.has(card) && "fresh")}
              {...picker.spot(cardSpot("table", card), detail)}
            >
              {detail.title}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

function factsOf(table: Table, country: QuartermasterCountry) {
  const { components } = table;
  const say = words();
  const secrets = table.secretsOf(country.id);
  const pile = (title: string, ids: string[] = []) => (
    <Pile title={title} cards={ids.map((id) => ({ detail: components.describe(id) }))} />
  );
  const reserves = reservesOf(table, country).map(([kind, count]) => `${components.name("pieceKinds", kind)} ${count}`);
  const zones = {
    hand: country.handCount,
    deck: country.deckCount,
    face_down: country.faceDownCount,
    discard_pile: country.discardCount,
  };
  const lines = [
    country.homeOccupied ? say.homeOccupied : `${say.supplyPoints}${say.colon}${country.supplyPoints}`,
    `${say.reserve}${say.colon}${reserves.join(say.comma)}`,
    !components.countries.get(country.id)?.controller &&
      Object.entries(zones)
        .map(([zone, count]) => `${named(zone)} ${count}`)
        .join(" · "),
  ];
  return (
    <>
      {lines.map((line) => line && <p>{line}</p>)}
      <Pile title={named("table")} cards={tableCardsOf(table, country)} open />
      {pile(say.knownInHand, country.shownInHand)}
      {pile(say.deckTop, secrets?.deckTop ?? country.shownOnDeck)}
      {pile(say.deckBottom, secrets?.deckBottom)}
      {pile(say.knownDiscards, [...country.faceUpDiscards, ...(secrets?.faceDownDiscards ?? country.knownDiscards)])}
    </>
  );
}
