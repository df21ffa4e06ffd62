import type { Event, Seat } from "../gen/turnkeeper/v1/referee_pb";
import type { Game, Thing } from "../table/game";
import { words } from "../words";
import { accountOf, type Account } from "./account";

/** A sentence, in which each thing that it names stands in place of its name. */
export type Phrase = (string | Thing)[];

export interface Line {
  side: string;
  weight: Account["weight"];
  text: string;
  /** The ids in the event, among which are those of the things that the text names. */
  ids: string[];
}

/** A country may have the id and the name of a space, so the fields that hold countries are left out. */
function idsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  const fields = value && typeof value === "object" ? Object.entries(value) : [];
  return fields.flatMap(([name, field]) => (/country|victim/i.test(name) ? [] : idsIn(field)));
}

/** Splits a text at each of the names, the longest first, and keeps them at the odd places. */
function splitAt(text: string, names: string[]): string[] {
  if (!names.length) return [text];
  const escaped = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${(sign.codePointAt(0) ?? 0).toString(16)}}`));
  return text.split(new RegExp(`(${escaped.join("|")})`, "u"));
}

/** Puts the server's texts as one viewer should read them: with the players' names, and with things to look up. */
export class Narrator {
  private readonly things;
  private readonly lines = new WeakMap<Event[], Line[]>();
  /** From the name of a seat in the server's texts to its player's. Countries keep their own names. */
  private readonly players;

  constructor(
    private readonly game: Game,
    private readonly seats: Seat[],
    nameOf: (seat: string) => string,
  ) {
    this.things = new Map<string, Thing[]>();
    for (const thing of game.things) this.things.set(thing.id, [...(this.things.get(thing.id) ?? []), thing]);
    this.players = new Map(
      seats.filter(({ countries }) => !countries.length).map((seat) => [game.seatName(seat), nameOf(seat.id)]),
    );
  }

  /** The lines for one step's events. */
  tell(events: Event[]): Line[] {
    const lines = this.lines.get(events) ?? events.flatMap((event) => this.lineOf(event));
    this.lines.set(events, lines);
    return lines;
  }

  phrase(text: string, ids: string[]): Phrase {
    const named = new Map(ids.flatMap((id) => this.things.get(id) ?? []).map((thing) => [thing.name, thing]));
    const addressed = [...this.players].reduce(
      (told, [seat, player]) => (player === words().you ? words().addressed(told, seat) : told),
      text,
    );
    const pieces = splitAt(addressed, [...named.keys(), ...this.players.keys()]);
    return pieces.map((piece, place) => {
      if (place % 2 === 0) return piece;
      // In "Germany builds an Army in Germany", only the second is the space.
      const isCountry = this.seats.some(({ countries }) => countries.includes(named.get(piece)?.id ?? ""));
      return isCountry && pieces.includes(piece, place + 1)
        ? piece
        : (named.get(piece) ?? this.players.get(piece) ?? piece);
    });
  }

  private lineOf(event: Event): Line[] {
    const { side, weight, retell } = accountOf(event);
    if (weight === "pass" || !event.text) return [];
    const seat = this.seats.find(({ id }) => id === side);
    const text = retell?.(seat ? this.game.seatName(seat) : "") ?? event.text;
    return [{ side, weight, text, ids: idsIn(event.detail.value) }];
  }
}
