import { useRef, useState } from "preact/hooks";
import { usePicker } from "../choosing/picker";
import { classes } from "../table/game";
import { Card } from "./Card";
import { cardSpot, movesOf } from "./offer";
import { Flag } from "./pieces";
import { useTable } from "./table";
import { named, words } from "./words";

/** One of the viewer's hands, after the cards that the decision offers from elsewhere. */
export function Hands() {
  const { components, view, decision } = useTable();
  const picker = usePicker();
  // A tab that the player opens holds until the next question.
  const [opened, setOpened] = useState<{ country: string; during: string | undefined }>();
  const last = useRef("");
  const asked = components.countries.get(decision?.country ?? "");
  const wanted = [
    opened?.during === decision?.decisionId && opened?.country,
    asked?.controller,
    asked?.id,
    view.activeCountry,
    last.current,
  ];
  const [shown = view.secrets[0]] = wanted.flatMap((id) => view.secrets.filter(({ country }) => country === id));
  if (!shown) return null;
  last.current = shown.country;

  const moves = movesOf(decision).filter(({ card }) => card);
  const elsewhere = new Map(moves.filter(({ zone }) => zone !== "hand").map((it) => [cardSpot(it.zone, it.card), it]));
  const { hand } = shown;
  const cards = [
    ...[...elsewhere].map(([spot, { zone, card }]) => ({ spot, card, note: named(zone) })),
    ...hand.map((card, index) => {
      const copy = hand.slice(0, index).filter((other) => other === card).length;
      return { spot: cardSpot("hand", card, copy), card, note: undefined };
    }),
  ];
  return (
    <section class="hands">
      <div class="tabs">
        {view.secrets.map(({ country, hand }) => (
          <button
            aria-label={components.name("countries", country)}
            aria-pressed={country === shown.country}
            onClick={() => setOpened({ country, during: decision?.decisionId })}
          >
            <Flag country={country} team={components.teamOf(country)} /> {hand.length}
          </button>
        ))}
      </div>
      <div
        class={classes("hand", cards.length > 8 && "large-hand")}
        style={{ "--cards": Math.max(4, cards.length) }}
        data-legible
      >
        {cards.map(({ spot, card, note }) => {
          const obstacle = moves.find((move) => move.card === card && move.whyNotPlayed)?.whyNotPlayed;
          const usable = moves.some((move) => move.card === card && move.verb === "use");
          return (
            <div
              key={spot}
              class={classes("hand-card", !!obstacle && !usable && "unplayable")}
              {...picker.spot(spot, components.describe(card, obstacle && words().cannotPlay(obstacle)))}
            >
              <Card components={components} id={card} note={note} />
            </div>
          );
        })}
        {!cards.length && <small>{words().emptyHand}</small>}
      </div>
    </section>
  );
}
