import type { ComponentChildren } from "preact";
import type { Detail } from "../table/game";

interface Props {
  title?: string;
  cards: { detail: Detail; picture?: ComponentChildren }[];
  /** The texts show at once. */
  open?: boolean;
}

/** Cards by name, each of which unfolds to its text. Copies share a row. */
export function Pile({ title, cards, open = false }: Props) {
  if (!cards.length) return null;
  const copies = (name: string) => cards.filter(({ detail }) => detail.title === name).length;
  return (
    <div class="pile">
      {title && <h4>{title}</h4>}
      {[...new Map(cards.map((card) => [card.detail.title, card])).values()].map(({ detail, picture }) => (
        <details open={open}>
          <summary>
            {picture}
            <strong>{detail.title}</strong>
            {copies(detail.title) > 1 && `× ${copies(detail.title)}`}
            <small>{detail.kind}</small>
          </summary>
          {detail.lines?.map((line) => line && <p>{line}</p>)}
        </details>
      ))}
    </div>
  );
}
