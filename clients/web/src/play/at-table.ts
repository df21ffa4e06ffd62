import type { Variant } from "../games";
import { playerOf, seatNameOf } from "../session/names";
import type { Session } from "../session/session";

/** What every part of a live table is given. */
export interface AtTable {
  session: Session;
  variant: Variant;
}

/** A player's name, with their seat's where that says more, as in "Bot (Italy)". */
export function fullNameOf({ session, variant }: AtTable, seat: string) {
  const [player, place] = [playerOf(session.table.value, variant, seat), seatNameOf(variant, seat)];
  const hasCountries = variant.seats.some(({ countries }) => countries.length);
  return hasCountries && player !== place ? `${player} (${place})` : player;
}
