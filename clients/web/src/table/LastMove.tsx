import { isDeed } from "../log/account";
import { Told } from "../log/Told";
import type { Scene } from "./scene";

const MOST_LINES = 2;

/** Names what was last done, among the steps after the first `after`. */
export function LastMove({ scene: { history, narrator }, after }: { scene: Scene; after: number }) {
  const events = history.slice(after).findLast((step) => step.some(isDeed));
  const deeds = events ? narrator.tell(events).filter(({ weight }) => weight === "deed") : [];
  if (!deeds[0]) return null;
  return (
    <p class="last-move" data-side={deeds[0].side}>
      {deeds.slice(0, MOST_LINES).map((line) => (
        <span>
          <Told narrator={narrator} {...line} />
        </span>
      ))}
    </p>
  );
}
