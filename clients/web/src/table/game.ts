// The contract between the screens and a game's board.
import type { ComponentChildren, VNode } from "preact";
import type { Decision, Event, Move, Seat, View } from "../gen/turnkeeper/v1/referee_pb";

/** What a board is given. */
export interface TableProps {
  /** The table on show. While moves are played out, it is the table after the step in `playing`. */
  view: View;
  /** A seat's id, or "spectator". */
  viewer: string;
  /** The viewer's open decision, if it can be answered here and now. */
  decision: Decision | undefined;
  seats: Seat[];
  /** Who sits in a seat: "You", a person's name or "Bot". */
  nameOf: (seat: string) => string;
  /** What has happened since the viewer's last move, oldest first, for the board to keep marked. */
  news: Event[];
  /** The events of the step that is being played out; they end `news`. Empty once the table has caught up. */
  playing: Event[];
  /** The question with its buttons, or who is awaited. The board finds room for it where it is always in sight. */
  prompt: ComponentChildren;
}

/** What a thing on the table says about itself. Empty lines are left out. */
export interface Detail {
  title: string;
  /** What sort of thing it is, shown beside the title. */
  kind?: string;
  lines?: (string | false | undefined)[];
  /** What it says in more than words. Drawn only while it is being read. */
  body?: () => ComponentChildren;
  /** The id of the Thing that it is about. Reading about a thing in one place lights it wherever else it lies. */
  thing?: string;
}

/** A card, token or space that a text can name. */
export interface Thing {
  /** As in events, causes and the catalog. */
  id: string;
  /** As the server's texts spell it. */
  name: string;
  /** Its heading in the card list. With none it is not listed there. */
  group: string;
  detail: Detail;
  /** Its picture, for the card list. */
  face?: () => VNode;
}

/** What the screens need of a game. Made from its catalog. */
export interface Game {
  /** One `main` element, which fills the room that it is given. */
  draw(props: TableProps): VNode | undefined;
  /** A strip that stays in sight on a narrow screen, with each side's score and how near it is to winning. */
  status(props: TableProps): VNode | undefined;
  /** What the icons and marks mean, for Help. */
  legend(): VNode | undefined;
  things: Thing[];
  /** A move in the words of its button. */
  labelOf(move: Move, nameOf: TableProps["nameOf"]): string;
  seatName(seat: Seat): string;
  teamName(team: string): string;
  /** The name of a score category or of a way to end. */
  termName(kind: "score" | "ending", id: string): string;
}

export const byId = <T extends { id: string }>(items: T[]) => new Map(items.map((item) => [item.id, item]));

export const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(" ");
