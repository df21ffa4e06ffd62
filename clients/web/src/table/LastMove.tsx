import { isDeed } from "../log/account";
import { Told } from "../log/Told";
import type { Scene } from "./scene";

const MOST_LINES = 2;

/** Names what was last done, among the steps after the first `after`. If `plain`, nothing in it can be looked up. */
export function LastMove({
  scene: { history, narrator },
  after,
  plain,
}: {
  scene: Scene;
  after: number;
  plain?: boolean;
}) {
  const events = history.slice(after).findLast((step) => step.some(isDeed));
  const deeds = events ? narrator.tell(events).filter(({ weight }) => weight === "deed") : [];
  if (!deeds[0]) return null;
  return (
    <p class="last-move" data-side={deeds[0].side}>
      {deeds.slice(0, MOST_LINES).map((line, place) => (
        <span>
          {place > 0 && (/[.。]$/.test(line.text) ? " " : " · ")}
          <Told narrator={narrator} text={line.text} ids={plain ? [] : line.ids} />
        </span>
      ))}
    </p>
  );
}
