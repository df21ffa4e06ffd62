import { useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { Segments } from "../controls/Select";
import type { Variant } from "../games";
import { named, words } from "../words";
import { CardList } from "./CardList";

const PAGES = ["how_to_play", "legend", "card_list", "controls"] as const;

/** `topic` is the part of the how-to-play that is open at first. */
export function Help({
  variant: { game, guide },
  topic,
  onClose,
}: {
  variant: Variant;
  topic?: string;
  onClose: () => void;
}) {
  const [page, setPage] = useState<(typeof PAGES)[number]>("how_to_play");
  const topics = guide?.topics ?? [];
  return (
    <Dialog title={words().help} class="tall help" onClose={onClose}>
      <Segments label={words().help} value={page} choices={PAGES} onChange={setPage} />
      {page === "how_to_play" &&
        topics.map(({ id, title, paragraphs, expansion }) => (
          <details key={id} open={id === (topic ?? topics[0]?.id)}>
            <summary autofocus={id === topic}>
              {title} {expansion && <small>{named(expansion)}</small>}
            </summary>
            {paragraphs.map((paragraph) => (
              <p>{paragraph}</p>
            ))}
          </details>
        ))}
      {page === "legend" && game.legend()}
      {page === "card_list" && <CardList things={game.things} />}
      {page === "controls" && (
        <dl class="keys">{words().keys.map(([key, effect]) => [<dt>{key}</dt>, <dd>{effect}</dd>])}</dl>
      )}
    </Dialog>
  );
}
