import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { TableSeat, Window } from "../gen/turnkeeper/v1/table_pb";
import { playerOf } from "../session/names";
import type { Session } from "../session/session";
import { classes } from "../table/game";
import { words } from "../words";
import type { AtTable } from "./at-table";

const LOW_SECONDS = 20;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** The seconds until a time of the host's. Its component is drawn again as each runs out. */
export function useSecondsUntil(session: Session, time: number) {
  const [, redraw] = useState({});
  const seconds = Math.max(0, time - session.now);
  useEffect(() => {
    if (!seconds) return undefined;
    const timer = setTimeout(() => redraw({}), (seconds % 1) * 1000 + 10);
    return () => clearTimeout(timer);
  });
  return seconds;
}

function spanOf(exact: number) {
  const seconds = Math.ceil(exact);
  if (seconds >= DAY) return words().days(Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR));
  if (seconds >= HOUR) return words().hours(Math.floor(seconds / HOUR), Math.floor((seconds % HOUR) / MINUTE));
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

export function Clock({ session, seat }: { session: Session; seat: TableSeat }) {
  const left = useSecondsUntil(session, seat.runsOutAt);
  const isRunning = seat.runsOutAt > 0;
  return (
    <span role="timer" class={classes("clock", isRunning && "running", isRunning && left < LOW_SECONDS && "low")}>
      {spanOf(isRunning ? left : seat.clockSeconds)}
    </span>
  );
}

/** For the top bar: the viewer's clock, and that of the one who is awaited. */
export function RunningClocks({ session, variant }: AtTable) {
  const table = session.table.value;
  const own = table.seats.find(({ id }) => id === session.viewer.value);
  const other = table.seats.find((seat) => seat !== own && seat.runsOutAt);
  return (
    <div class="clocks">
      {[own, other].map(
        (seat) =>
          seat && (
            <div key={seat.id}>
              <small class="abridged">{playerOf(table, variant, seat.id)}</small>
              <Clock session={session} seat={seat} />
            </div>
          ),
      )}
    </div>
  );
}

/** The time in which a player may react. It is loud if the host will pass for them, and quiet if they have no choice. */
export function Countdown({ session, window }: { session: Session; window: Window }) {
  const seconds = Math.ceil(useSecondsUntil(session, window.endsAt));
  const say = words();
  const extend = (release: boolean) => session.extendWindow(session.viewer.value, release);
  const mayClose = window.passes && !window.extended;
  // A player who has begun to choose is not cut short.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const keepOpen = ({ target }: Event) => {
      if (target instanceof Element && !target.closest(".side, .top-bar, .countdown, dialog")) extend(false);
    };
    const options = { capture: true, signal: listening.signal };
    if (mayClose) for (const type of ["pointerdown", "keydown"]) addEventListener(type, keepOpen, options);
    return () => listening.abort();
  }, [mayClose]);
  return (
    <div class="countdown">
      {window.passes && <span role="timer">{say.passesIn(seconds)}</span>}
      {window.extended && !window.passes ? (
        <button onClick={() => extend(true)}>{say.goOn}</button>
      ) : (
        <button
          class={window.passes ? undefined : "bare"}
          aria-keyshortcuts="W"
          title={say.waitWhy}
          onClick={() => extend(false)}
        >
          {say.wait}
        </button>
      )}
    </div>
  );
}
