import { accountOfDuel } from "../duel/story";
import type { Event } from "../gen/turnkeeper/v1/referee_pb";
import { accountOfQuartermaster } from "../quartermaster/story";

/** What the log, the tips and the playing out of moves need to know of an event. */
export interface Account {
  /** As a guide's tips name it. */
  kind: string;
  /** The seat or country that it is about. */
  side: string;
  /** A deed is named beside the prompt, a detail is only logged, and a pass is left out. */
  weight: "deed" | "detail" | "heading" | "pass";
  /** Better words than the server's, given the side's name. */
  retell?: (side: string) => string;
}

export function accountOf({ detail }: Event): Account {
  switch (detail.case) {
    case "duel":
      return accountOfDuel(detail.value);
    case "quartermaster":
      return accountOfQuartermaster(detail.value);
    default:
      return { kind: detail.case ?? "", side: detail.value?.seat ?? "", weight: "deed" };
  }
}

export const isDeed = (event: Event) => accountOf(event).weight === "deed";

/** The side that made a step's move; nothing for a pass. */
function moverOf([first]: Event[]) {
  const account = first && accountOf(first);
  return account?.weight === "pass" ? "" : (account?.side ?? "");
}

/** How many steps lie before the news: up to the last move of `sides`, or with none, before the latest mover's. */
export function stepsSeen(history: Event[][], sides: string[]): number {
  const latest = moverOf(history.findLast(moverOf) ?? []);
  const isSeen = (mover: string) => (sides.length ? sides.includes(mover) : mover !== "" && mover !== latest);
  return history.findLastIndex((events) => isSeen(moverOf(events))) + 1;
}
