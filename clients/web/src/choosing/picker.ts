import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Detail } from "../table/game";
import { NO_OFFER, type Offer, type Option } from "./offer";

export interface Pointed {
  spot: string;
  element: HTMLElement | SVGElement;
  detail: Detail;
}

const beginsWith = ({ path }: Option, spots: string[]) => spots.every((spot, index) => path[index] === spot);
const listOf = (words: (string | undefined)[]) => [...new Set(words)].join(" ").trim() || undefined;

export const distinct = (options: Option[]) => [...new Map(options.map((it) => [it.moves.join(), it])).values()];

/** What the player is looking at, and the options that this brings up. Pointing at a spot never makes a move. */
export class Picker {
  readonly offer = signal(NO_OFFER);
  readonly hint = signal("");
  /** In a review, the move that was made. */
  readonly played = signal("");
  readonly hovered = signal<Pointed | undefined>(undefined);
  /** The spots that have been chosen along some option's path. The last one is open. */
  readonly trail = signal<Pointed[]>([]);
  /** Kept with their decision's id, since other seats' moves may be played out while a player is ticking. */
  private readonly ticks = signal<{ id: string; spots: Pointed[] }>({ id: "", spots: [] });
  /** Not set where moves are only shown. */
  send: ((moves: string[]) => void) | undefined;

  readonly ticked = computed(() => (this.ticks.value.id === this.offer.value.id ? this.ticks.value.spots : []));
  readonly open = computed(() => this.trail.value.at(-1));

  /** The options whose buttons the open spot shows: those of the whole trail, and then its own. */
  readonly shown = computed(() => {
    const spots = this.trail.value.map(({ spot }) => spot);
    const at = (path: string[]) =>
      this.offer.value.options.filter((it) => beginsWith(it, path) && (it.early ?? it.path.length === path.length));
    return spots.length ? distinct([...at(spots), ...at(spots.slice(-1))]) : [];
  });

  /** The spots that can come next, with their options. They follow the first `depth` spots of the trail. */
  readonly next = computed(() => {
    const spots = this.trail.value.map(({ spot }) => spot);
    for (let depth = spots.length; ; depth--) {
      const options = new Map<string, Option[]>();
      for (const option of this.offer.value.options) {
        const spot = option.path[depth];
        if (spot && beginsWith(option, spots.slice(0, depth)))
          options.set(spot, [...(options.get(spot) ?? []), option]);
      }
      if (options.size || !depth) return { depth, options };
    }
  });

  play(moves: string[]) {
    this.close();
    this.send?.(moves);
  }

  close() {
    if (this.trail.peek().length) this.trail.value = [];
    this.hovered.value = undefined;
  }

  /** Closes the open spot, and returns to the one before it. */
  back() {
    this.trail.value = this.trail.value.slice(0, -1);
    this.hovered.value = undefined;
  }

  private choose(pointed: Pointed) {
    const { id, batch } = this.offer.value;
    const { depth, options } = this.next.value;
    if (batch?.moves.has(pointed.spot)) {
      const others = this.ticked.value.filter(({ spot }) => spot !== pointed.spot);
      this.ticks.value = { id, spots: others.length < this.ticked.value.length ? others : [...others, pointed] };
      this.close();
    } else if (this.open.value?.spot === pointed.spot) {
      this.back();
    } else {
      this.trail.value = [...(options.has(pointed.spot) ? this.trail.value.slice(0, depth) : []), pointed];
    }
  }

  /** The attributes of an element that can be read, and where no move begins. Reads no signal. */
  about(detail: Detail, spot = `about:${detail.title}`) {
    const pointed = (event: Event) => ({ spot, detail, element: event.currentTarget as HTMLElement });
    const leave = () => (this.hovered.value = undefined);
    return {
      role: "button" as const,
      tabindex: 0,
      "data-spot": spot,
      "data-thing": detail.thing,
      onClick: (event: Event) => this.choose(pointed(event)),
      onKeyDown: (event: KeyboardEvent) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        this.choose(pointed(event));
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

  /** What a spot has to do with the decision, as attributes. */
  marks(spot: string) {
    const options = this.next.value.options.get(spot) ?? [];
    const useful = options.filter(({ idle }) => !idle);
    const tickable = this.offer.value.batch?.moves.get(spot);
    const moves = tickable ? [tickable] : options.map((option) => option.moves[0]);
    return {
      "data-offered": listOf(moves),
      "data-tone": listOf(useful.map(({ tone }) => tone)),
      "data-idle": (options.length > 0 && !useful.length) || undefined,
      "data-chosen": this.trail.value.some((chosen) => chosen.spot === spot) || undefined,
      "data-foreseen": this.shown.value.some(({ foreseen }) => foreseen?.includes(spot)) || undefined,
      "data-hinted": moves.includes(this.hint.value) || undefined,
      "data-played": moves.includes(this.played.value) || undefined,
      "aria-pressed": tickable ? this.ticked.value.some((ticked) => ticked.spot === spot) : undefined,
    };
  }

  /** The attributes that make an element a spot. */
  spot(spot: string, detail: Detail) {
    return { "aria-label": detail.title, ...this.about(detail, spot), ...this.marks(spot) };
  }
}

export const PickerContext = createContext(new Picker());
export const usePicker = () => useContext(PickerContext);

/** Called by a board before it draws its spots. `make` is called again when one of `inputs` changes. */
export function useOffer(make: () => Offer, inputs: unknown[]): Offer {
  const picker = usePicker();
  return useMemo(() => {
    const offer = make();
    if (offer.id !== picker.offer.peek().id) picker.close();
    return (picker.offer.value = offer);
  }, inputs);
}
