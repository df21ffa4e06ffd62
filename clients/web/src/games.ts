import { duel } from "./duel/game";
import type { Guide } from "./gen/turnkeeper/v1/guide_pb";
import type { Seat } from "./gen/turnkeeper/v1/referee_pb";
import { host, once } from "./host/client";
import type { TableRequest } from "./host/seating";
import { language } from "./preferences";
import { quartermaster } from "./quartermaster/game";
import { reactionsOf } from "./quartermaster/story";
import type { Game } from "./table/game";
import { words } from "./words";

/** A game as it is played with one setup. */
export interface Variant {
  id: string;
  game: Game;
  seats: Seat[];
  guide: Guide | undefined;
  /** The ids of the cards that a seat can give standing orders for. */
  reactionsOf(seat: Seat): string[];
}

export async function loadVariant(setup: TableRequest["setup"], signal: AbortSignal): Promise<Variant> {
  const described = await host.describeSetup({ setup, language: language.peek() }, once(signal));
  const { game, guide } = described.catalog ?? {};
  const common = { id: described.setup?.game ?? "", seats: described.setup?.seats ?? [], guide };
  switch (game?.case) {
    case "duel":
      return { ...common, game: duel(game.value), reactionsOf: () => [] };
    case "quartermaster":
      return { ...common, game: quartermaster(game.value), reactionsOf: (seat) => reactionsOf(game.value, seat) };
    default:
      throw new Error(words().unknownGame);
  }
}
