import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { AllMoves, Choices, Choosing } from "../choosing/Choosing";
import { loadGame } from "../games";
import type { Decision } from "../gen/turnkeeper/v1/referee_pb";
import { Match } from "../host/match";
import { download, SPECTATOR } from "../host/records";
import type { SavedMatch } from "../host/storage";
import { language, pace, PACES } from "../preferences";
import { Cover } from "../table/Cover";
import { Dialog } from "../table/Dialog";
import { classes, type Game } from "../table/game";
import { Frame } from "../table/Frame";
import { Log } from "../table/Log";
import { ScoreSheet, verdictOf } from "../table/ScoreSheet";
import { words } from "../words";
import type { Go } from "./App";
import { Problem, Select, TopBar } from "./controls";
import { useLoaded } from "./useLoaded";

type Sheet = "moves" | "help" | "resign" | "score" | undefined;

export function Play({ saved, go }: { saved: SavedMatch; go: Go }) {
  const match = useMemo(() => new Match(saved), [saved]);
  const { value: game, problem } = useLoaded(
    () => loadGame(saved.record.setup, language.value),
    [saved, language.value],
  );
  useEffect(() => {
    match.open();
    return () => match.close();
  }, [match, language.value]);
  if (game && match.step.value) return <Table match={match} game={game} go={go} />;
  return (
    <div class="screen">
      <TopBar onLeave={() => go({})}>
        <button onClick={() => download(saved.record)}>{words().save}</button>
      </TopBar>
      <Problem text={problem ?? match.problem.value} />
    </div>
  );
}

function Table({ match, game, go }: { match: Match; game: Game; go: Go }) {
  const [sheet, setSheet] = useState<Sheet>();
  const { record, checkpoints } = match.saved.value;
  const seats = record.setup?.seats ?? [];
  const viewer = match.viewer.value;
  const awaited = match.awaited.value;
  const update = match.update.value;
  const outcome = update?.outcome;
  const decision = match.decision.value;
  useLayoutEffect(() => setSheet(outcome && "score"), [outcome?.digest, awaited]);

  const nameOf = (...ids: string[]) =>
    seats
      .filter(({ id }) => ids.includes(id))
      .map((seat) => game.seatName(seat))
      .join(words().comma);
  const close = () => setSheet(undefined);
  const closeButton = <button onClick={close}>{words().close}</button>;
  const saveButton = <button onClick={() => download(record)}>{words().save}</button>;
  const prompt = decision ? (
    <Question decision={decision} hinted={match.hint.value} />
  ) : (
    <div class="prompt" role="status">
      {outcome ? (
        <>
          <strong>{verdictOf({ game, seats, outcome })}</strong>
          <button onClick={() => setSheet("score")}>{words().scoreSheet}</button>
        </>
      ) : (
        words().waitingFor(nameOf(...(update?.waitingFor ?? [])))
      )}
    </div>
  );
  const lastOwn = record.actions.findLastIndex(({ seat, moves }) => seat === viewer && moves[0] !== "pass");
  const log = <Log entries={match.log.value} seen={lastOwn} />;

  return (
    <Choosing
      game={game}
      decision={decision}
      hint={match.hint.value}
      onPlay={(moves) => {
        close();
        match.play(moves);
      }}
    >
      <div class="screen" aria-busy={match.busy}>
        <TopBar onLeave={() => go({})}>
          <button aria-keyshortcuts="H" disabled={!decision} onClick={() => void match.askForHint()}>
            {words().hint}
          </button>
          <button
            aria-keyshortcuts="U"
            title={words().undoWhen}
            disabled={!checkpoints.length}
            onClick={() => match.undo()}
          >
            {words().undo}
          </button>
          <button aria-keyshortcuts="M" disabled={!decision} onClick={() => setSheet("moves")}>
            {words().allMoves}
          </button>
          {saveButton}
          <button disabled={!!outcome || viewer === SPECTATOR} onClick={() => setSheet("resign")}>
            {words().resign}
          </button>
          <button aria-keyshortcuts="?" onClick={() => setSheet("help")}>
            {words().help}
          </button>
          <Select label={words().pace} value={pace.value} choices={PACES} onChange={(id) => (pace.value = id)} />
        </TopBar>
        <Problem text={match.problem.value}>
          <button onClick={() => match.open()}>{words().retry}</button>
        </Problem>
        {update?.view && (
          <Frame
            game={game}
            log={log}
            view={update.view}
            viewer={viewer}
            decision={decision}
            prompt={prompt}
            seats={seats}
            nameOf={nameOf}
            news={update.events}
            playing={[]}
          />
        )}
      </div>
      {awaited && <Cover key={awaited} seat={nameOf(awaited)} onLift={() => match.uncover()} />}
      {sheet === "moves" && decision && (
        <Dialog title={decision.prompt} onClose={close}>
          <AllMoves decision={decision} />
          <div class="actions">{closeButton}</div>
        </Dialog>
      )}
      {sheet === "help" && (
        <Dialog title={words().help} onClose={close}>
          <dl class="keys">{words().keys.map(([key, effect]) => [<dt>{key}</dt>, <dd>{effect}</dd>])}</dl>
          <div class="actions">{closeButton}</div>
        </Dialog>
      )}
      {sheet === "resign" && (
        <Dialog title={words().resignAs(nameOf(viewer))} onClose={close}>
          <form method="dialog" class="actions">
            <button>{words().cancel}</button>
            <button onClick={() => match.resign()}>{words().resign}</button>
          </form>
        </Dialog>
      )}
      {sheet === "score" && outcome && (
        <Dialog title={verdictOf({ game, seats, outcome })} onClose={close}>
          <ScoreSheet game={game} outcome={outcome} />
          <div class="actions">
            {closeButton}
            {saveButton}
            <button onClick={() => go({ record })}>{words().review}</button>
            <button class="primary" onClick={() => go({})}>
              {words().newMatch}
            </button>
          </div>
        </Dialog>
      )}
    </Choosing>
  );
}

function Question({ decision, hinted }: { decision: Decision; hinted: string }) {
  const hint = decision.moves.find(({ id }) => id === hinted);
  return (
    <div class={classes("prompt", "asking")} role="status">
      <div>
        {decision.causes.length > 0 && <p class="causes">{decision.causes.map(({ text }) => text).join(" › ")}</p>}
        <strong>{decision.prompt}</strong>
        {hint && <p class="hint">{words().hinted(hint.label)}</p>}
      </div>
      <Choices />
    </div>
  );
}
