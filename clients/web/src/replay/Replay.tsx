import { useState } from "preact/hooks";
import type { GlyphId } from "../controls/Glyph";
import { Loading } from "../controls/loading";
import { Field } from "../controls/Select";
import type { Variant } from "../games";
import type { MatchRecord } from "../gen/turnkeeper/v1/referee_pb";
import { SPECTATOR } from "../host/client";
import { download } from "../host/records";
import { Log } from "../log/Log";
import { ReviewLink } from "../review/ReviewLink";
import { go, replace } from "../routes";
import { useAttention } from "../session/attention";
import { seatNameOf, titleOf } from "../session/names";
import { LastMove } from "../table/LastMove";
import { ScoreSheet, verdictOf } from "../table/ScoreSheet";
import { words } from "../words";
import { Jump, RecordTable } from "./RecordTable";
import { useRecord } from "./source";
import { useSteps } from "./steps";

/** The place in a replay is all in its address, so a reload, Back or a link finds it again. */
interface Place {
  source: string;
  step: number;
  viewer: string;
}

export function Replay(place: Place) {
  const loaded = useRecord(place.source);
  return loaded.value && !loaded.problem ? <Stepper {...place} {...loaded.value} /> : <Loading parts={[loaded]} />;
}

function Stepper({ source, step, viewer, record, variant }: Place & { record: MatchRecord; variant: Variant }) {
  const say = words();
  const { game, seats } = variant;
  const [showsScore, setShowsScore] = useState(false);
  const steps = useSteps(record, variant, viewer, step, SPECTATOR);
  const { updates, last, index, update, scene } = steps;
  const outcome = update?.outcome;
  useAttention(titleOf(record.setup));

  const show = (to: number) => replace("replay", source, to, viewer);
  // A step that shows this viewer nothing is skipped.
  const told = updates.flatMap(({ events }, count) => (scene.narrator.tell(events).length ? count : []));
  const jump = (glyph: GlyphId, label: string, key: string, to: number) => (
    <Jump glyph={glyph} label={label} shortcut={key} onClick={to === index ? undefined : () => show(to)} />
  );
  const by = record.actions[index - 1]?.by;
  const prompt = (
    <div class="prompt stepper">
      <div class="saying" role="status">
        {outcome ? <strong>{verdictOf({ game, scene, outcome })}</strong> : <LastMove scene={scene} after={index} />}
        {by && <small>{say.madeBy[by] ?? by}</small>}
      </div>
      {outcome && <button onClick={() => setShowsScore(true)}>{say.scoreSheet}</button>}
      <ReviewLink source={source} />
      <div class="steps">
        {jump("first", say.first, "Home", 0)}
        {jump("back", say.previous, "ArrowLeft", told.findLast((count) => count < index) ?? 0)}
        {jump("next", say.next, "ArrowRight", told.find((count) => count > index) ?? last)}
        {jump("last", say.last, "End", last)}
        <input
          type="range"
          aria-label={say.step}
          max={last}
          value={index}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
        <output>
          {index} / {last}
        </output>
      </div>
    </div>
  );
  return (
    <>
      <RecordTable title={titleOf(record.setup)} variant={variant} steps={steps} prompt={prompt}>
        <Field
          label={say.viewAs}
          value={viewer}
          choices={[SPECTATOR, ...seats.map(({ id }) => id)]}
          nameOf={(id) => seatNameOf(variant, id)}
          onChange={(id) => replace("replay", source, index, id)}
        />
        <button disabled={!update || !!outcome} onClick={() => go("play-on", source, index)}>
          {say.playOn}
        </button>
        <button onClick={() => download(record)}>{say.save}</button>
        <Log {...scene} seen={index} />
      </RecordTable>
      {showsScore && outcome && (
        <ScoreSheet game={game} scene={scene} outcome={outcome} onClose={() => setShowsScore(false)} />
      )}
    </>
  );
}
