import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../gen/turnkeeper/v1/referee_pb";
import { classes } from "../table/game";
import { usePicker } from "./picker";

export function MoveButtons({ moves, numbered }: { moves: Move[]; numbered: boolean }) {
  const picker = usePicker();
  return (
    <div class="moves">
      {moves.map((move, index) => (
        <button
          key={move.id}
          data-move={move.id}
          data-hinted={move.id === picker.hint.value || undefined}
          aria-keyshortcuts={numbered && index < 9 ? String(index + 1) : undefined}
          onClick={() => picker.play(move)}
        >
          {numbered && index < 9 && <kbd aria-hidden>{index + 1}</kbd>}
          {move.label}
        </button>
      ))}
    </div>
  );
}

/** Beside the chosen spot, its detail and its moves; beside one that is only pointed at, its detail. */
export function Popover() {
  const picker = usePicker();
  const box = useRef<HTMLDivElement>(null);
  const chosen = picker.chosen.value;
  const pointed = chosen ?? picker.hovered.value;
  useLayoutEffect(() => {
    const element = box.current;
    if (!pointed || !element) return;
    // On a map, it keeps clear of the neighbours.
    const gap = pointed.element instanceof SVGElement ? 64 : 8;
    const middleware = [
      offset(gap),
      flip({ crossAxis: false, fallbackAxisSideDirection: "end" }),
      shift({ padding: 6, crossAxis: true }),
    ];
    void computePosition(pointed.element, element, { strategy: "fixed", middleware }).then(({ x, y }) => {
      element.style.translate = `${x}px ${y}px`;
    });
    if (chosen) element.querySelector("button")?.focus({ preventScroll: true });
  }, [pointed, chosen]);
  if (!pointed) return null;
  return (
    <div
      ref={box}
      class={classes("popover", chosen && "pinned")}
      role={chosen ? "dialog" : "tooltip"}
      aria-label={pointed.detail.title}
      onClick={(event) => event.stopPropagation()}
    >
      <h3>{pointed.detail.title}</h3>
      {pointed.detail.lines?.map((line) => line && <p>{line}</p>)}
      {chosen && <MoveButtons moves={picker.movesAt(chosen.spot)} numbered />}
    </div>
  );
}
