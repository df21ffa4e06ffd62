import { useMemo } from "preact/hooks";
import { Scroller } from "../controls/Scroller";
import type { Event } from "../gen/turnkeeper/v1/referee_pb";
import { classes } from "../table/game";
import { words } from "../words";
import "./log.css";
import type { Narrator } from "./narrator";
import { Told } from "./Told";
import { merged, turnsOf, type Turn } from "./turns";

interface Props {
  history: Event[][];
  /** The steps after so many are marked as news. */
  seen: number;
  narrator: Narrator;
}

export function Log({ history, seen, narrator }: Props) {
  return useMemo(
    () => (
      <Scroller class="log" label={words().log}>
        {turnsOf(history, seen, narrator).map((turn) => (
          <TurnLines turn={turn} narrator={narrator} />
        ))}
      </Scroller>
    ),
    [history, seen, narrator],
  );
}

/** Drawn again only when it has changed, since a long match has a hundred of them. */
function TurnLines({ turn: { heading, entries }, narrator }: { turn: Turn; narrator: Narrator }) {
  const shape = entries.map(({ lines, isNews }) => `${lines.length}${isNews ? "!" : "."}`).join("");
  return useMemo(
    () => (
      <div class="turn" data-side={heading?.side}>
        {heading && (
          <p class="heading">
            <Told narrator={narrator} {...heading} />
          </p>
        )}
        {entries.map((entry) => {
          const line = merged(entry);
          return (
            <p class={classes(line.weight, entry.isNews && "news")} data-side={line.side}>
              <Told narrator={narrator} {...line} />
            </p>
          );
        })}
      </div>
    ),
    [heading, entries.at(-1)?.lines.at(-1), shape, narrator],
  );
}
