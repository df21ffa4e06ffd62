import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const DOUBLE_CLICK_MILLISECONDS = 500;

/** Becomes true, for good, when the mouse, the screen and the keyboard have been left alone for so long. */
export function useQuiet(milliseconds: number) {
  const [quiet, setQuiet] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;
    const hold = () => clearTimeout(timer);
    const wait = () => {
      hold();
      timer = window.setTimeout(() => setQuiet(true), milliseconds);
    };
    const options = { capture: true, signal: listening.signal };
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, hold, options);
    for (const type of ["keyup", "pointerup", "pointercancel"]) addEventListener(type, wait, options);
    // A key that is released in another window sends nothing to this one.
    addEventListener("focus", wait, { signal: listening.signal });
    wait();
    return () => {
      listening.abort();
      hold();
    };
  }, []);
  return quiet;
}

/** Called when a click has changed what is under the pointer, so that the rest of a double click presses nothing. */
export function dropRepeatedClicks() {
  addEventListener("click", dropIfRepeated, { capture: true });
}

function dropIfRepeated(click: MouseEvent) {
  if (click.detail > 1) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    removeEventListener("click", dropIfRepeated, { capture: true });
  }
}

/** A button for a grave act. A click or a key that was meant for what was there before does not press it. */
export function Deliberate({ onClick, children }: { onClick: () => void; children: ComponentChildren }) {
  const ready = useQuiet(DOUBLE_CLICK_MILLISECONDS);
  return (
    <button class="primary" aria-disabled={!ready} onClick={() => ready && onClick()}>
      {children}
    </button>
  );
}
