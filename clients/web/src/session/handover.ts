import { TablePhase, type Table } from "../gen/turnkeeper/v1/table_pb";
import { SPECTATOR } from "../host/client";

/** Who is at the screen. */
export interface Sitting {
  /** Whose table is on show. It is the spectator's while the device is being passed. */
  viewer: string;
  /** The seat whose player should take the device. */
  awaited: string;
  /** The seat whose player is passing it on, and may still take their move back. */
  leaving: string;
}

export const seated = (viewer: string): Sitting => ({ viewer, awaited: "", leaving: "" });

export function turnTo(seat: string, { viewer }: Sitting, covers: boolean): Sitting {
  return covers ? { viewer: SPECTATOR, awaited: seat, leaving: viewer === SPECTATOR ? "" : viewer } : seated(seat);
}

/** Who should be at the screen, now that the table is so. */
export function nextSitting(now: Sitting, { ownSeats, phase }: Table, covers: boolean): Sitting {
  const [first, second] = ownSeats;
  const keepOr = (viewer: string) => (now.viewer === viewer && !now.awaited ? now : seated(viewer));
  if (!first || !second) return keepOr(first?.id ?? SPECTATOR);
  const asked = ownSeats.filter(({ mustDecide }) => mustDecide).map(({ id }) => id);
  // The move was taken back from the cover.
  if (asked.includes(now.leaving)) return turnTo(now.leaving, now, covers);
  if (asked.includes(now.viewer) || asked.includes(now.awaited)) return now;
  if (asked[0]) return turnTo(asked[0], now, covers);
  if (phase !== TablePhase.PLAYING) return keepOr(phase === TablePhase.OVER ? now.viewer : SPECTATOR);
  return covers || now.viewer !== SPECTATOR ? now : seated(first.id);
}
