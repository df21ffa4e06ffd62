import { useMemo, useState } from "preact/hooks";
import { Choosing } from "../choosing/Choosing";
import { loadGame } from "../games";
import type { MatchRecord } from "../gen/turnkeeper/v1/referee_pb";
import { entryOf } from "../host/log";
import { replay, SPECTATOR } from "../host/records";
import { language } from "../preferences";
import { Dialog } from "../table/Dialog";
import { Frame } from "../table/Frame";
import { Log } from "../table/Log";
import { ScoreSheet, verdictOf } from "../table/ScoreSheet";
import { named, words } from "../words";
import type { Go } from "./App";
import { Problem, Select, TopBar } from "./controls";
import { useLoaded } from "./useLoaded";

export function Replay({ record, go }: { record: MatchRecord; go: Go }) {
  const [viewer, setViewer] = useState(SPECTATOR);
  const [index, setIndex] = useState(0);
  const [scoring, setScoring] = useState(false);
  const { value: game } = useLoaded(() => loadGame(record.setup, language.value), [record, language.value]);
  const { value: played, problem } = useLoaded(() => replay(record, viewer), [record, viewer, language.value]);
  const steps = played?.steps ?? [];
  const entries = useMemo(
    () => steps.map((step, count) => entryOf(step, step.updates[0]?.viewer ?? "", count)),
    [played],
  );

  const seats = record.setup?.seats ?? [];
  const update = steps[index]?.updates[0];
  const outcome = update?.outcome;
  const last = steps.length - 1;
  const nameOf = (id: string) => {
    const seat = seats.find((other) => other.id === id);
    return seat && game ? game.seatName(seat) : named(id);
  };
  // A step that shows this viewer nothing is skipped.
  const told = entries.filter(({ lines }) => lines.length).map(({ actions }) => actions);
  const jump = (label: string, key: string, sign: string, to: number) => (
    <button aria-label={label} aria-keyshortcuts={key} disabled={to === index} onClick={() => setIndex(to)}>
      {sign}
    </button>
  );
  const prompt = (
    <div class="prompt stepper">
      {jump(words().first, "Home", "«", 0)}
      {jump(words().previous, "ArrowLeft", "‹", told.findLast((count) => count < index) ?? 0)}
      {jump(words().next, "ArrowRight", "›", told.find((count) => count > index) ?? last)}
      {jump(words().last, "End", "»", last)}
      <input
        type="range"
        aria-label={words().step}
        max={last}
        value={index}
        onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
      />
      <output>
        {index} / {last}
      </output>
      {outcome && game && <strong>{verdictOf({ game, seats, outcome })}</strong>}
      {outcome && <button onClick={() => setScoring(true)}>{words().scoreSheet}</button>}
    </div>
  );
  const log = <Log entries={entries.slice(0, index + 1)} seen={index - 1} />;
  return (
    <div class="screen">
      <TopBar onLeave={() => go({})}>
        <button
          disabled={!update || !!outcome}
          onClick={() => go({ from: { ...record, actions: record.actions.slice(0, index), digest: "" } })}
        >
          {words().playOn}
        </button>
        <label>
          {words().viewAs}{" "}
          <Select
            label={words().viewAs}
            value={viewer}
            choices={[SPECTATOR, ...seats.map(({ id }) => id)]}
            nameOf={nameOf}
            onChange={setViewer}
          />
        </label>
      </TopBar>
      <Problem text={problem ?? played?.fault} />
      {game && update?.view ? (
        <Choosing game={game}>
          <Frame
            game={game}
            log={log}
            view={update.view}
            viewer={update.viewer}
            decision={undefined}
            prompt={prompt}
            seats={seats}
            nameOf={nameOf}
            news={update.events}
            playing={[]}
          />
        </Choosing>
      ) : (
        !problem && <p class="prompt">{words().loading}</p>
      )}
      {scoring && game && outcome && (
        <Dialog title={verdictOf({ game, seats, outcome })} onClose={() => setScoring(false)}>
          <ScoreSheet game={game} outcome={outcome} />
          <form method="dialog" class="actions">
            <button>{words().close}</button>
          </form>
        </Dialog>
      )}
    </div>
  );
}
