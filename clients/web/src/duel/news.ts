import { DuelEventKind as Kind, type DuelEvent } from "../gen/turnkeeper/v1/duel_pb";
import type { Event } from "../gen/turnkeeper/v1/referee_pb";
import { classes } from "../table/game";

/** The spot that shows what an event did. */
const SPOTS: Partial<Record<Kind, (event: DuelEvent) => string>> = {
  [Kind.WONDER_DRAFTED]: ({ wonder }) => `wonder:${wonder}`,
  [Kind.WONDER_BUILT]: ({ wonder }) => `wonder:${wonder}`,
  [Kind.WONDER_STOLEN]: ({ wonder }) => `wonder:${wonder}`,
  [Kind.WONDER_UNBUILT]: ({ wonder }) => `wonder:${wonder}`,
  [Kind.CARD_BUILT]: ({ seat, card }) => `card:${seat}:${card}`,
  [Kind.CARD_STOLEN]: ({ seat, card }) => `card:${seat}:${card}`,
  [Kind.CARDS_SWAPPED]: ({ seat, card }) => `card:${seat}:${card}`,
  [Kind.SNAKE_PLACED]: ({ seat, card }) => `card:${seat === "first" ? "second" : "first"}:${card}`,
  [Kind.CARD_DISCARDED]: () => "discard_pile",
  [Kind.CARD_DESTROYED]: () => "discard_pile",
  [Kind.WONDER_DESTROYED]: () => "discard_pile",
  [Kind.PROGRESS_GAINED]: ({ progressToken }) => `token:${progressToken}`,
  [Kind.PROGRESS_LOCKED]: () => "locked",
  [Kind.CUBE_PLACED]: ({ chamber }) => `chamber:${chamber}`,
  [Kind.CUBE_MOVED]: ({ chamber }) => `chamber:${chamber}`,
  [Kind.CUBE_REMOVED]: ({ chamber }) => `chamber:${chamber}`,
  [Kind.DECREE_MOVED]: ({ chamber }) => `chamber:${chamber}`,
  [Kind.CONSPIRACY_KEPT]: ({ seat, index = 0 }) => `conspiracy:${seat}:${index}`,
  [Kind.CONSPIRACY_PREPARED]: ({ seat, index = 0 }) => `conspiracy:${seat}:${index}`,
  [Kind.CONSPIRACY_TRIGGERED]: ({ seat, index = 0 }) => `conspiracy:${seat}:${index}`,
  [Kind.DIVINITY_PLACED]: ({ space }) => `space:${space}`,
  [Kind.DIVINITY_ACTIVATED]: ({ divinity }) => `divinity:${divinity}`,
  [Kind.MINERVA_PLACED]: ({ position = 0 }) => `track:${position}`,
};

const FATES: Partial<Record<Kind, string>> = {
  [Kind.CARD_BUILT]: "built",
  [Kind.CARD_DISCARDED]: "discarded",
  [Kind.WONDER_BUILT]: "wonder",
  [Kind.CONSPIRACY_PREPARED]: "conspiracy",
};

/** A card that has left the structure, and the spot that it went to. */
export interface Taken {
  slot: number;
  card: string;
  seat: string;
  fate: string;
  to: string;
  playing: boolean;
}

/** What has changed since the viewer's last move. */
export class News {
  taken: Taken[] = [];
  /** The slots that the step being played out turns face up. */
  readonly turning = new Set<number | undefined>();
  readonly coins = new Map<string, number>();
  /** Where the conflict pawn stood before. */
  pawnWas: number | undefined;
  /** For each changed spot, whether it changes in the step being played out. */
  readonly spots = new Map<string, boolean>();

  constructor(events: Event[], playing: Event[]) {
    events.forEach(({ detail }, index) => {
      if (detail.case === "duel") this.add(detail.value, index >= events.length - playing.length);
    });
  }

  private add(event: DuelEvent, playing: boolean) {
    const { kind, slot, card, seat, coins } = event;
    const to = SPOTS[kind]?.(event) ?? "";
    const fate = FATES[kind];
    if (to) this.spots.set(to, playing);
    if (fate && slot !== undefined) this.taken.push({ slot, card, seat, fate, to, playing });
    if (kind === Kind.STRUCTURE_LAID) this.taken = [];
    if (kind === Kind.CARD_REVEALED && playing) this.turning.add(slot);
    if (kind === Kind.PAWN_MOVED) this.pawnWas ??= event.fromPosition;
    if (kind === Kind.COINS_GAINED || kind === Kind.COINS_PAID || kind === Kind.COINS_LOST) {
      const change = kind === Kind.COINS_GAINED ? coins : event.astarteCoins - coins;
      this.coins.set(seat, (this.coins.get(seat) ?? 0) + change);
    }
  }

  /** The classes that mark a spot. */
  of(spot: string): string {
    return classes(this.spots.has(spot) && "fresh", this.spots.get(spot) && "arriving");
  }
}
