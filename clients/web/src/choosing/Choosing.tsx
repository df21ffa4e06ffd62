// All that the screens use of the way of choosing a move. Looking is free: a click on the table only opens a spot or
// ticks it, and a move is made only by a button that names it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Decision, Move } from "../gen/turnkeeper/v1/referee_pb";
import type { Game, Thing } from "../table/game";
import { Buttons } from "./Buttons";
import "./choosing.css";
import { useKeyboard } from "./keyboard";
import type { Option } from "./offer";
import { Picker, PickerContext, usePicker } from "./picker";
import { Popovers } from "./Popover";
import { useRepeats } from "./repeats";

interface Props {
  game: Game;
  decision?: Decision;
  /** The id of the move that a bot advises. */
  hint?: string;
  /** In a review, the id of the move that was made. */
  played?: string;
  /** Sends the moves as one action. Without it, moves are only shown. */
  onPlay?: (moves: string[]) => void;
  children: ComponentChildren;
}

/** Surrounds a table, and lets everything in it be read and the decision's moves be chosen. */
export function Choosing({ game, decision, hint = "", played = "", onPlay, children }: Props) {
  const picker = useMemo(() => new Picker(), []);
  picker.send = onPlay && ((moves) => decision && onPlay(moves));
  useRepeats();
  useKeyboard(picker);
  useLayoutEffect(() => picker.close(), [game]);
  useLayoutEffect(() => void (picker.hint.value = hint), [hint]);
  useLayoutEffect(() => void (picker.played.value = played), [played]);
  const closeIfOutside = ({ target }: Event) => {
    if (!(target as Element).closest("[data-spot], [data-space], .popover, .zoom")) picker.close();
  };
  return (
    <PickerContext.Provider value={picker}>
      <div onClick={closeIfOutside}>
        {children}
        <Popovers />
      </div>
    </PickerContext.Provider>
  );
}

/** What stands beside the prompt: the spots that lie nowhere else, and the options that need no spot. */
export function Choices() {
  const picker = usePicker();
  const { options, openers, batch } = picker.offer.value;
  const ticked = picker.ticked.value;
  const answer = batch?.optionFor(ticked.map(({ spot }) => spot));
  const plain = ticked.length ? [] : options.filter(({ path }) => !path.length);
  const last = ticked.at(-1)?.detail;
  return (
    <div class="choices">
      {last && <p class="last-ticked">{[last.title, ...(last.lines ?? [])].filter(Boolean).join(" · ")}</p>}
      {openers?.map(({ spot, detail, tone }) => (
        <span key={spot} class="opener" {...picker.spot(spot, detail)} data-tone={tone}>
          {detail.title}…
        </span>
      ))}
      {typeof answer === "string" && <span class="wanted">{answer}</span>}
      <Buttons options={typeof answer === "object" ? [answer] : plain} numbered={!picker.open.value} />
    </div>
  );
}

/** Gives a move by itself, in the board's words for it if it has any. */
export function useOptionOf(): (move: Move) => Option {
  const { options } = usePicker().offer.value;
  return ({ id, label }) => options.find(({ moves }) => moves.join() === id) ?? { moves: [id], label, path: [] };
}

/** Every legal move, as a list. */
export function AllMoves({ decision }: { decision: Decision }) {
  return (
    <div class="choices">
      <Buttons options={decision.moves.map(useOptionOf())} numbered />
    </div>
  );
}

/** A thing's name in a text. It can be read there, and points at the thing on the board. */
export function Mention({ thing }: { thing: Thing }) {
  return (
    <span class="mention" {...usePicker().about(thing.detail)}>
      {thing.name}
    </span>
  );
}
