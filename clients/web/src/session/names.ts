import type { Variant } from "../games";
import type { MatchRecord, Setup } from "../gen/turnkeeper/v1/referee_pb";
import type { Table } from "../gen/turnkeeper/v1/table_pb";
import { named, words } from "../words";

export function seatNameOf({ game, seats }: Variant, id: string) {
  const seat = seats.find((other) => other.id === id);
  return seat ? game.seatName(seat) : named(id);
}

/** Someone who calls themselves "You" or "Bot" is not taken for that. */
const asName = (name: string) => ([words().you, words().bot].includes(name) ? `“${name}”` : name);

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

/** How strong a bot is, in a word or two. One that a newer host has added goes by its id. */
export const strengthOf = (bot: string) => new Map(Object.entries(words().strengths)).get(bot) ?? bot;

export const botNameOf = (bot: string) => words().botOf(strengthOf(bot));

/** Who a record says sat in a seat. Where that would not tell two sides apart, the seat's own name is added. */
export function recordedPlayerOf({ tags }: MatchRecord, variant: Variant, id: string): string {
  const tag = tags[`player.${id}`];
  if (!tag) return seatNameOf(variant, id);
  const bot = Object.keys(words().strengths).find((name) => tag === `${name} bot`);
  const isShared = variant.seats.some(
    (seat) => seat.id !== id && !seat.countries.length && tags[`player.${seat.id}`] === tag,
  );
  if (isShared) return `${bot ? words().bot : tag} (${seatNameOf(variant, id)})`;
  return bot ? botNameOf(bot) : asName(tag);
}

export const titleOf = (setup: Setup | undefined) =>
  [setup?.game ?? "", ...(setup?.expansions ?? [])].map(named).join(" + ");
