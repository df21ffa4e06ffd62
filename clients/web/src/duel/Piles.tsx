import { Pile } from "../drawing/Pile";
import { Icon } from "./art/Icon";
import { Yield } from "./art/Yield";
import { Decks } from "./Pantheon";
import { Chip, ProgressToken, Zone } from "./pieces";
import { useTable } from "./table";
import { named, words } from "./words";

export function ProgressBoard() {
  const { components, view } = useTable();
  const say = words();
  const id = view.agora?.lockedToken || view.secrets?.lockedToken;
  const locked = id ? components.get("progressTokens", id).name : view.agora?.lockedFromBox && say.faceDown;
  return (
    <Zone pane="table" icon="progress" title={say.progress}>
      <div class="progress-board">
        {view.progressTokens.map((token) => (
          <ProgressToken key={token} id={token} />
        ))}
        {locked && (
          <Chip spot="locked" detail={{ title: say.locked, lines: [locked] }}>
            <Icon id="lock" />
          </Chip>
        )}
      </div>
    </Zone>
  );
}

/** The age, and the piles that lie beside its structure. */
export function Piles() {
  const { components, view } = useTable();
  const say = words();
  const cards = () =>
    view.discardPile.toReversed().map((id) => {
      const card = components.get("cards", id);
      const picture = (
        <span class="swatch" data-colour={card.colour}>
          <Yield item={card} />
        </span>
      );
      return { detail: components.describe(card), picture };
    });
  const pile = {
    title: named("discard_pile"),
    kind: say.cardCount(view.discardPile.length),
    body: () => <Pile cards={cards()} />,
  };
  return (
    <section class="piles" data-pane="table">
      <h2>{view.draft.length ? say.draft : say.age(view.age)}</h2>
      {view.pantheon && <Decks pantheon={view.pantheon} />}
      {view.agora && (
        <Chip spot="conspiracy_deck" detail={{ title: say.conspiracyDeck, kind: say.cardCount(view.agora.deckSize) }}>
          <Icon id="conspiracy" /> {view.agora.deckSize}
        </Chip>
      )}
      <Chip spot="discard_pile" detail={pile}>
        <Icon id="pile" /> {pile.title} {view.discardPile.length}
      </Chip>
    </section>
  );
}
