// Tells the rest of a double click, a double tap or a doubled key from a press of its own.
import { useLayoutEffect } from "preact/hooks";

/** The longest pause within a run of presses, and how far the pointer may stray. */
const PAUSE_MS = 500;
const REACH_PX = 40;

interface Press {
  key: string;
  x: number;
  y: number;
  time: number;
}

/** The latest press, when its run began, and when the page came to handle it. */
let latest: (Press & { began: number; handled: number }) | undefined;

const isNear = (x: number, y: number) => !!latest && Math.hypot(x - latest.x, y - latest.y) < REACH_PX;

function note(press: Press) {
  const repeats = latest?.key === press.key && isNear(press.x, press.y) && press.time - latest.time < PAUSE_MS;
  latest = { ...press, began: repeats && latest ? latest.began : press.time, handled: performance.now() };
}

/** Whether a click belongs to a run of presses that began before its control `appeared`. */
export function isLeftOver(click: MouseEvent, appeared: number): boolean {
  // The system's own count covers a player who has set a slower double click.
  if (click.detail > 1) return true;
  // A screen reader's click comes with no press before it.
  if (!latest || performance.now() - latest.handled > 10 * PAUSE_MS) return false;
  return latest.began < Math.min(appeared, latest.time);
}

/** A key that is held down may go on moving the focus, but must not go on choosing. */
function watchKey(event: KeyboardEvent) {
  note({ key: event.key, x: 0, y: 0, time: event.timeStamp });
  const chooses = event.key === "Enter" || event.key.length === 1;
  if (!event.repeat || !chooses || isTyping(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

export const isTyping = ({ target, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
  ctrlKey || metaKey || altKey || (target instanceof Element && target.matches("input, select, textarea"));

export function useRepeats() {
  useLayoutEffect(() => {
    const watching = new AbortController();
    const first = { capture: true, signal: watching.signal };
    addEventListener("keydown", watchKey, first);
    addEventListener("pointerdown", ({ x, y, timeStamp }) => note({ key: "", x, y, time: timeStamp }), first);
    addEventListener(
      "pointermove",
      ({ x, y }) => {
        if (latest?.key === "" && !isNear(x, y)) latest = undefined;
      },
      first,
    );
    return () => watching.abort();
  }, []);
}
