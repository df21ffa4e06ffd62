import type { TimeControl } from "../gen/turnkeeper/v1/table_pb";
import { words } from "../words";

type Clock = Partial<Pick<TimeControl, "bankSeconds" | "incrementSeconds" | "daysPerMove">> | undefined;

const live = (minutes: number, incrementSeconds: number) => ({ bankSeconds: minutes * 60, incrementSeconds });

/** The clocks that the lobby offers. */
export const CLOCKS: Clock[] = [
  undefined,
  live(5, 5),
  live(10, 10),
  live(20, 15),
  live(45, 30),
  ...[1, 3, 7].map((daysPerMove) => ({ daysPerMove })),
];

export function clockName(clock: Clock) {
  if (clock?.daysPerMove) return words().byMail(clock.daysPerMove);
  if (!clock?.bankSeconds) return words().noClock;
  return words().live(Number((clock.bankSeconds / 60).toFixed(1)), clock.incrementSeconds ?? 0);
}
