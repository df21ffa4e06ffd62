import { useLayoutEffect } from "preact/hooks";
import type { Picker } from "./picker";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function cycle(selector: string, step: number) {
  const stops = [...document.querySelectorAll<HTMLElement>(selector)];
  const here = stops.findIndex((stop) => stop === document.activeElement);
  stops.at(here < 0 ? Math.min(step, 0) : (here + step) % stops.length)?.focus();
}

/** A key that is held down may go on moving the focus, but must not go on choosing. */
function ignoreHeld(event: KeyboardEvent) {
  const chooses = event.key === "Enter" || event.key.length === 1;
  if (!event.repeat || !chooses || event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Arrows go through what is offered, Escape backs out, and any other key presses the button that names it. */
export function useKeyboard(picker: Picker) {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
      if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
      const scope = document.querySelector("dialog[open]") ? "dialog[open]" : "body";
      const key = CSS.escape(event.key);
      const button = document.querySelector<HTMLElement>(`${scope} [aria-keyshortcuts="${key}" i]`);
      const step = STEPS[event.key];
      if (button) {
        button.click();
      } else if (step) {
        if (scope !== "body") cycle(`${scope} button`, step);
        else cycle(document.querySelector(".popover button") ? ".popover button" : "[data-offered], [data-move]", step);
      } else if (event.key === "Escape" && scope === "body") {
        const element = picker.chosen.value?.element;
        if (element instanceof HTMLElement || element instanceof SVGElement) element.focus();
        picker.chosen.value = picker.hovered.value = undefined;
      } else {
        return;
      }
      event.preventDefault();
    };
    addEventListener("keydown", ignoreHeld, true);
    addEventListener("keydown", listen);
    return () => {
      removeEventListener("keydown", ignoreHeld, true);
      removeEventListener("keydown", listen);
    };
  }, [picker]);
}
