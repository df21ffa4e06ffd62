import { useLayoutEffect } from "preact/hooks";
import type { Picker } from "./picker";
import { isTyping } from "./repeats";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const OPEN_BUTTONS = ".popover.pinned button";

function cycle(selector: string, step: number) {
  const stops = [...document.querySelectorAll<HTMLElement>(selector)].filter((stop) => stop.getClientRects().length);
  const here = stops.findIndex((stop) => stop === document.activeElement);
  stops.at(here < 0 ? Math.min(step, 0) : (here + step) % stops.length)?.focus();
}

/** Arrows go through what is offered, Escape backs out, and any other key presses the button that names it. */
export function useKeyboard(picker: Picker) {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (isTyping(event)) return;
      const dialog = !!document.querySelector("dialog[open]");
      const scope = dialog ? "dialog[open]" : "body";
      const button = document.querySelector<HTMLElement>(`${scope} [aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
      const step = STEPS[event.key];
      const open = picker.open.value;
      if (button) {
        button.click();
      } else if (step && dialog) {
        cycle(`${scope} button`, step);
      } else if (step) {
        cycle(open ? OPEN_BUTTONS : "[data-offered], [data-move]", step);
      } else if (event.key === "Tab" && !event.shiftKey && !dialog && open?.element === document.activeElement) {
        cycle(OPEN_BUTTONS, 1);
      } else if (event.key === "Escape" && (open || !dialog)) {
        (picker.trail.value.at(-2) ?? open)?.element.focus();
        picker.back();
      } else {
        return;
      }
      event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [picker]);
}
