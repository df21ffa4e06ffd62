import type { ComponentChildren } from "preact";
import { words } from "../choosing/words";

export type Entry = [picture: ComponentChildren, meaning: string];

/** A game's icons, after the marks that both games use. */
export function Legend({ entries }: { entries: Entry[] }) {
  const marks = (["offered", "fresh", "hinted"] as const).map((mark): Entry => [
    <span class={`sample ${mark}`} />,
    words()[mark],
  ]);
  return (
    <dl class="board-legend">
      {[...marks, ...entries].map(([picture, meaning]) => (
        <div>
          <dt>{picture}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
