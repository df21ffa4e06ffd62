import type { Event } from "../gen/turnkeeper/v1/referee_pb";
import { words } from "../words";
import type { Line, Narrator } from "./narrator";

/** A line of the log, and the lines after it that say the same. */
export interface Entry {
  lines: [Line, ...Line[]];
  isNews: boolean;
}

export interface Turn {
  heading: Line | undefined;
  entries: Entry[];
}

/** A text may end in a list of the cards that only its viewer saw. */
function partsOf({ text }: Line): [string, string] {
  const at = text.indexOf(words().listStart);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + words().listStart.length)];
}

/** The entry that a line repeats, if any. */
function repeated({ heading, entries }: Turn, line: Line): Entry | undefined {
  const [opening] = partsOf(line);
  const isCounted = words().oneCard.test(opening);
  // Before the first turn the sides discard at once, so another side's line may come between two that are alike.
  const last = isCounted && !heading ? entries.findLast(({ lines }) => lines[0].side === line.side) : entries.at(-1);
  return last && (isCounted ? partsOf(last.lines[0])[0] === opening : last.lines[0].text === line.text)
    ? last
    : undefined;
}

/** Groups a match's lines by turn. The steps after the first `seen` are news. */
export function turnsOf(history: Event[][], seen: number, narrator: Narrator): Turn[] {
  let turn: Turn = { heading: undefined, entries: [] };
  const turns = [turn];
  history.forEach((events, step) => {
    const isNews = step >= seen;
    for (const line of narrator.tell(events)) {
      if (line.weight === "heading") {
        turns.push((turn = { heading: line, entries: [] }));
        continue;
      }
      const last = repeated(turn, line);
      if (last) {
        last.lines.push(line);
        last.isNews = isNews;
      } else {
        turn.entries.push({ lines: [line], isNews });
      }
    }
  });
  return turns;
}

/** One line that says all that an entry's lines do. */
export function merged({ lines }: Entry): Line {
  if (lines.length === 1) return lines[0];
  const say = words();
  const [opening] = partsOf(lines[0]);
  if (!say.oneCard.test(opening)) return { ...lines[0], text: `${lines[0].text} ×${lines.length}` };
  const counted = opening.replace(say.oneCard, say.cards(lines.length));
  const list = lines.flatMap((line) => partsOf(line)[1] || []).join(say.comma);
  return { ...lines[0], text: list ? counted + say.listStart + list : counted, ids: lines.flatMap(({ ids }) => ids) };
}
