import type { Variant } from "../games";
import type { Setup } from "../gen/turnkeeper/v1/referee_pb";
import type { Table } from "../gen/turnkeeper/v1/table_pb";
import { named, words } from "../words";

export function seatNameOf({ game, seats }: Variant, id: string) {
  const seat = seats.find((other) => other.id === id);
  return seat ? game.seatName(seat) : named(id);
}

/** Someone who calls themselves "You" or "Bot" is not taken for that. */
export const asName = (name: string) => ([words().you, words().bot].includes(name) ? `“${name}”` : name);

/** Who sits in a seat. Where "You" or "Bot" would not tell two sides apart, the seat goes by its own name. */
export function playerOf({ seats, ownSeats }: Table, variant: Variant, id: string): string {
  const seat = seats.find((other) => other.id === id);
  if (ownSeats.length === 1 && ownSeats[0]?.id === id) return words().you;
  if (seat?.name) {
    const isShared = seats.some((other) => other.name === seat.name && other.device !== seat.device);
    return isShared && !variant.seats[0]?.countries.length
      ? `${seat.name} (${seatNameOf(variant, id)})`
      : asName(seat.name);
  }
  const isBot = seat?.bot && !seat.device && (seats.length > 2 || seats.some(({ device }) => device));
  return isBot ? words().bot : seatNameOf(variant, id);
}

export const titleOf = (setup: Setup | undefined) =>
  [setup?.game ?? "", ...(setup?.expansions ?? [])].map(named).join(" + ");
