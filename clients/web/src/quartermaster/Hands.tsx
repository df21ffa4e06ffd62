import { useRef, useState } from "preact/hooks";
import type { QuartermasterView } from "../gen/turnkeeper/v1/quartermaster_pb";
import type { Decision } from "../gen/turnkeeper/v1/referee_pb";
import { usePicker } from "../choosing/picker";
import { named, words } from "./words";
import { useComponents } from "./catalog";
import { cardSpot } from "./paths";
import { Flag } from "./pieces";

/** One of the viewer's hands, after the cards that the decision offers from elsewhere. */
export function Hands({ view, decision }: { view: QuartermasterView; decision: Decision | undefined }) {
  const components = useComponents();
  // A tab that the player opens holds until the next question.
  const [opened, setOpened] = useState<{ country: string; during: Decision | undefined }>();
  const last = useRef("");
  const offered =
    decision?.moves.flatMap(({ game }) => (game.case === "quartermaster" && game.value.card ? game.value : [])) ?? [];
  const asked = components.countries.get(decision?.country ?? "");
  const wanted = [
    opened?.during === decision && opened?.country,
    asked?.controller,
    asked?.id,
    view.activeCountry,
    last.current,
  ];
  const [shown = view.secrets[0]] = wanted.flatMap((id) => view.secrets.filter(({ country }) => country === id));
  if (!shown) return null;
  last.current = shown.country;
  const elsewhere = new Map(
    offered.filter(({ zone }) => zone !== "hand").map((move) => [cardSpot(move.zone, move.card), move]),
  );
  return (
    <section class="hands">
      <div class="tabs">
        {view.secrets.map(({ country, hand }) => (
          <button
            aria-label={components.name("countries", country)}
            aria-pressed={country === shown.country}
            onClick={() => setOpened({ country, during: decision })}
          >
            <Flag country={country} /> {hand.length}
          </button>
        ))}
      </div>
      <div class="hand">
        {[...elsewhere.values()].map(({ zone, card }) => (
          <Card id={card} zone={zone} />
        ))}
        {shown.hand.map((card) => (
          <Card id={card} zone="hand" />
        ))}
        {!shown.hand.length && <small>{words().emptyHand}</small>}
      </div>
    </section>
  );
}

function Card({ id, zone }: { id: string; zone: string }) {
  const components = useComponents();
  const card = components.cards.get(id);
  const type = components.name("cardTypes", card?.type ?? "");
  return (
    <div class="hand-card" data-type={card?.type} {...usePicker().spot(cardSpot(zone, id), components.describe(id))}>
      <header>
        {zone !== "hand" && <mark>{named(zone)}</mark>} {type !== card?.name && <small>{type}</small>}
        <strong>{card?.name}</strong>
      </header>
      <p>{card?.description}</p>
    </div>
  );
}
