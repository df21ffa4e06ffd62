// All that the screens use of the way of choosing a move.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Decision } from "../gen/turnkeeper/v1/referee_pb";
import type { Game, Thing } from "../table/game";
import "./choosing.css";
import { useKeyboard } from "./keyboard";
import { MoveButtons, Popover } from "./Moves";
import { Picker, PickerContext, usePicker } from "./picker";

interface Props {
  game: Game;
  decision?: Decision;
  /** The id of the move that a bot advises. */
  hint?: string;
  /** Sends the moves as one action. */
  onPlay?: (moves: string[]) => void;
  children: ComponentChildren;
}

/** Surrounds a table, and lets everything in it be read and the decision's moves be chosen. */
export function Choosing({ game, decision, hint = "", onPlay, children }: Props) {
  const picker = useMemo(
    () => new Picker(decision?.moves ?? [], game.pathOf, (move) => onPlay?.([move])),
    [decision, game],
  );
  useKeyboard(picker);
  useLayoutEffect(() => void (picker.hint.value = hint), [hint, picker]);
  return (
    <PickerContext.Provider value={picker}>
      <div onClick={() => (picker.chosen.value = undefined)}>
        {children}
        <Popover />
      </div>
    </PickerContext.Provider>
  );
}

/** The buttons beside the prompt. */
export function Choices() {
  const picker = usePicker();
  return <MoveButtons moves={picker.movesAt()} numbered={!picker.chosen.value} />;
}

/** Every legal move, as a list. */
export function AllMoves({ decision }: { decision: Decision }) {
  return <MoveButtons moves={decision.moves} numbered />;
}

/** A thing's name in a text. It can be read there, and points at the thing on the board. */
export function Mention({ thing }: { thing: Thing }) {
  return (
    <span class="mention" {...usePicker().about(thing.detail)}>
      {thing.name}
    </span>
  );
}
