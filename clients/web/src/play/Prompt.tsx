import { Choices, useOptionOf } from "../choosing/Choosing";
import type { Decision } from "../gen/turnkeeper/v1/referee_pb";
import { Told } from "../log/Told";
import { ReviewLink } from "../review/ReviewLink";
import { classes } from "../table/game";
import { LastMove } from "../table/LastMove";
import type { Scene } from "../table/scene";
import { verdictOf } from "../table/ScoreSheet";
import { words } from "../words";
import { fullNameOf, type AtTable } from "./at-table";
import { Countdown } from "./clocks";

const RECENT_STEPS = 30;

type Props = AtTable & { scene: Scene };

/** Says what has just been done and what comes next, with the buttons for that. */
export function Prompt({ onScore, ...props }: Props & { onScore: () => void }) {
  const { session, variant, scene } = props;
  const { playback } = session;
  const say = words();
  const decision = session.decision.value;
  const { outcome, waitingFor = [] } = playback.update.value ?? {};
  const isBehind = playback.behind.value;
  const window = isBehind ? undefined : session.ownSeat.value?.window;
  const awaited = waitingFor.filter((seat) => seat !== session.viewer.value).map((seat) => fullNameOf(props, seat));
  const isOwnStepOnShow = playback.playing.value.length > 0 && !decision;
  return (
    <div class={classes("prompt", decision && "asking", decision && window?.passes && "urgent")}>
      <div class="saying" role="status">
        <LastMove scene={scene} after={Math.min(scene.seen, scene.history.length - Number(isOwnStepOnShow))} />
        {decision ? (
          <Question {...props} decision={decision} />
        ) : outcome ? (
          <strong>{verdictOf({ game: variant.game, scene, outcome })}</strong>
        ) : (
          <p class="waiting">
            {session.sending.value ? say.sending : awaited.length ? say.waitingFor(awaited.join(say.comma)) : "…"}
          </p>
        )}
      </div>
      {window && (window.passes || !decision) && <Countdown session={session} window={window} />}
      {decision && <Choices />}
      {isBehind && (
        <button aria-keyshortcuts="S" onClick={() => playback.skip()}>
          {say.skip}
        </button>
      )}
      {outcome && <button onClick={onScore}>{say.scoreSheet}</button>}
      {outcome && <ReviewLink source={session.tableId} />}
    </div>
  );
}

function Question({ session, scene: { narrator }, decision }: Props & { decision: Decision }) {
  const { causes, prompt, moves } = decision;
  const optionOf = useOptionOf();
  const ids = causes.map(({ id }) => id);
  const hint = moves.find(({ id }) => id === session.hint.value?.move);
  // A cause may tell of the latest events in words alone, so the things in those can be looked up too.
  const recent = session.playback.history.value.slice(-RECENT_STEPS).flatMap((events) => narrator.tell(events));
  const recentIds = recent.flatMap((line) => line.ids);
  return (
    <>
      {causes.length > 0 && (
        <p class="causes">
          <Told narrator={narrator} text={causes.map(({ text }) => text).join(" › ")} ids={[...ids, ...recentIds]} />
        </p>
      )}
      <strong>
        <Told narrator={narrator} text={prompt} ids={ids} />
      </strong>
      {hint && (
        <p class="hint">
          <b>{words().hinted(optionOf(hint).label)}</b> <span class="why">{session.hint.value?.why}</span>
        </p>
      )}
    </>
  );
}
