// How a board lays a decision out. A spot is anything on the table that can be pointed at, named by a string.
import type { Detail } from "../table/game";

/** What an option does, for its colour: puts something down, attacks, moves something, or gives something up. */
export type Tone = "place" | "attack" | "move" | "quiet";

/** One answer to a decision. It is made only by its own button. */
export interface Option {
  /** Sent as one action. */
  moves: string[];
  /** Names the move and its cost. */
  label: string;
  /** The spots that lead to its button, in order. With none, the button is beside the prompt. */
  path: string[];
  /** Its button shows from the first spot on. */
  early?: boolean;
  tone?: Tone;
  /** It is legal, but changes nothing on the board. */
  idle?: boolean;
  /** What will come of it, in words and as spots. */
  note?: string;
  foreseen?: string[];
}

/** A spot that stands beside the prompt. */
export interface Opener {
  spot: string;
  detail: Detail;
  tone?: Tone;
}

/** Several spots that are ticked, and then confirmed together. */
export interface Batch {
  /** The move of each spot. */
  moves: Map<string, string>;
  /** The answer that these spots make; or what is still wanted; or nothing, to leave the plain options. */
  optionFor(ticked: string[]): Option | string | undefined;
}

export interface Offer {
  /** The decision's id. */
  id: string;
  options: Option[];
  openers?: Opener[];
  batch?: Batch;
}

export const NO_OFFER: Offer = { id: "", options: [] };
