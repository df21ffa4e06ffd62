import { useLayoutEffect, useState } from "preact/hooks";
import { words } from "../words";
import { Dialog } from "./Dialog";

const QUIET_MILLISECONDS = 1000;

/**
 * Stands between two people's turns. Nothing that the last player is still doing may lift it, so it cannot be dismissed,
 * its button does not have the focus, and the button works only once no key or finger has been down for a while.
 */
export function Cover({ seat, onLift }: { seat: string; onLift: () => void }) {
  const ready = useQuiet();
  const lift = () => {
    if (!ready) return;
    addEventListener("click", ignoreSecondClick, { capture: true, once: true });
    onLift();
  };
  return (
    <Dialog title={words().passTo(seat)}>
      <div class="actions">
        <button class="primary large" aria-disabled={!ready} onClick={lift}>
          {words().uncover}
        </button>
      </div>
      <p class="small-print cover-keys">{words().uncoverByKeys}</p>
    </Dialog>
  );
}

/** Becomes true, for good, when the mouse, the screen and the keyboard have been left alone for long enough. */
function useQuiet() {
  const [quiet, setQuiet] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;
    const hold = () => clearTimeout(timer);
    const wait = () => {
      hold();
      timer = window.setTimeout(() => setQuiet(true), QUIET_MILLISECONDS);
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

/** The second half of a double click on the button would land on the table, where it could play a move. */
function ignoreSecondClick(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}
