import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Move } from "../gen/turnkeeper/v1/referee_pb";
import type { Detail, PathOf } from "../table/game";

export type { Detail };

export interface Pointed {
  spot: string;
  element: Element;
  detail: Detail;
}

/** Turns clicks on the spots of a table into one of a decision's moves. */
export class Picker {
  readonly chosen = signal<Pointed | undefined>(undefined);
  readonly hovered = signal<Pointed | undefined>(undefined);
  readonly hint = signal("");
  private readonly paths: { move: Move; path: string[] }[];

  constructor(
    moves: Move[],
    pathOf: PathOf,
    private readonly send: (move: string) => void,
  ) {
    this.paths = moves.map((move) => ({ move, path: pathOf(move) }));
  }

  /** The moves that begin at a spot; with no spot, those that are plain buttons. */
  movesAt(spot?: string): Move[] {
    return this.paths.filter(({ path }) => path[0] === spot).map(({ move }) => move);
  }

  play(move: Move) {
    this.chosen.value = this.hovered.value = undefined;
    this.send(move.id);
  }

  /**
   * The attributes that make an element a spot. A click shows its detail and its moves. An `instant` spot has nothing
   * to read, so it plays its move at once if it has only one.
   */
  spot(spot: string, detail: Detail, instant = false) {
    const chosen = this.chosen.value?.spot;
    const onward = this.paths.filter(({ path }) => path[0] === chosen && path[1] !== undefined);
    const finishing = onward.find(({ path }) => path[1] === spot)?.move;
    const moves = this.movesAt(spot);
    const pointed = (event: Event) => ({ spot, detail, element: event.currentTarget as Element });
    const choose = (event: Event) => {
      event.stopPropagation();
      const move = finishing ?? (moves.length === 1 && (instant || chosen === spot) ? moves[0] : undefined);
      if (move) this.play(move);
      else this.chosen.value = chosen === spot ? undefined : pointed(event);
    };
    const leave = () => (this.hovered.value = undefined);
    return {
      role: "button" as const,
      tabindex: 0,
      "aria-label": detail.title,
      "data-spot": spot,
      "data-offered": (onward.length ? !!finishing : moves.length > 0) || undefined,
      "data-chosen": chosen === spot || undefined,
      "data-hinted": moves.some(({ id }) => id === this.hint.value) || undefined,
      onClick: choose,
      onKeyDown: (event: KeyboardEvent) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        choose(event);
      },
      onPointerEnter: (event: PointerEvent) => {
        if (event.pointerType === "mouse") this.hovered.value = pointed(event);
      },
      onFocus: (event: Event) => {
        if (pointed(event).element.matches(":focus-visible")) this.hovered.value = pointed(event);
      },
      onPointerLeave: leave,
      onBlur: leave,
    };
  }

  /** A spot where no move begins: it only tells about itself. */
  about(detail: Detail) {
    return this.spot(`about:${detail.title}`, detail);
  }
}

export const PickerContext = createContext(
  new Picker(
    [],
    () => [],
    () => undefined,
  ),
);
export const usePicker = () => useContext(PickerContext);
