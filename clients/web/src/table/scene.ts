import { useMemo } from "preact/hooks";
import type { Variant } from "../games";
import type { Event } from "../gen/turnkeeper/v1/referee_pb";
import { stepsSeen } from "../log/account";
import { Narrator } from "../log/narrator";

/** What a live table and a replay both make of a match's history, for one viewer. */
export function useScene(variant: Variant, viewer: string, history: Event[][], playerOf: (seat: string) => string) {
  const { game, seats } = variant;
  const names = JSON.stringify(seats.map(({ id }) => playerOf(id)));
  const cast = useMemo(() => ({ nameOf: playerOf, narrator: new Narrator(game, seats, playerOf) }), [variant, names]);
  return useMemo(() => {
    const seat = seats.find(({ id }) => id === viewer);
    const seen = stepsSeen(history, seat ? [seat.id, ...seat.countries] : []);
    return { ...cast, seats, history, seen, news: history.slice(seen).flat() };
  }, [cast, viewer, history]);
}

export type Scene = ReturnType<typeof useScene>;
