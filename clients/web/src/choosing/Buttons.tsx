// The only controls that make a move.
import { useMemo } from "preact/hooks";
import type { Option } from "./offer";
import { usePicker } from "./picker";
import { isLeftOver } from "./repeats";
import { words } from "./words";

function Button({ option, shortcut }: { option: Option; shortcut: number | undefined }) {
  const picker = usePicker();
  const appeared = useMemo(() => performance.now(), []);
  return (
    <button
      class="choice"
      data-move={option.moves.join(" ")}
      data-tone={option.idle ? "quiet" : option.tone}
      data-hinted={option.moves[0] === picker.hint.value || undefined}
      data-played={option.moves[0] === picker.played.value || undefined}
      disabled={!picker.send}
      aria-keyshortcuts={shortcut?.toString()}
      onClick={(click) => isLeftOver(click, appeared) || picker.play(option.moves)}
    >
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
      <span>
        {option.label}
        {option.note && <small>{option.note}</small>}
        {option.idle && <small>{words().idle}</small>}
      </span>
    </button>
  );
}

/** Those that change nothing come last. Each decision gets new buttons, even for the same moves. */
export function Buttons({ options, numbered }: { options: Option[]; numbered: boolean }) {
  const { id } = usePicker().offer.value;
  return (
    <>
      {options
        .toSorted((a, b) => Number(!!a.idle) - Number(!!b.idle))
        .map((option, index) => (
          <Button
            key={`${id} ${option.moves.join()}`}
            option={option}
            shortcut={numbered && index < 9 ? index + 1 : undefined}
          />
        ))}
    </>
  );
}
