import { useMemo, useState } from "preact/hooks";
import { Choosing } from "../choosing/Choosing";
import { Glyph, type GlyphId } from "../controls/Glyph";
import { Loading, Problem, useLoaded } from "../controls/loading";
import { Field } from "../controls/Select";
import { LanguageMenu, Tool, TopBar } from "../controls/TopBar";
import type { Variant } from "../games";
import type { MatchRecord } from "../gen/turnkeeper/v1/referee_pb";
import { Help } from "../help/Help";
import { SPECTATOR } from "../host/client";
import { download, replay } from "../host/records";
import { Log } from "../log/Log";
import { go, replace } from "../routes";
import { useAttention } from "../session/attention";
import { asName, seatNameOf, titleOf } from "../session/names";
import { Frame } from "../table/Frame";
import { LastMove } from "../table/LastMove";
import { useScene } from "../table/scene";
import { ScoreSheet, verdictOf } from "../table/ScoreSheet";
import { words } from "../words";
import { useRecord } from "./source";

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
  const [sheet, setSheet] = useState<"score" | "help" | "drawer">();
  const close = () => setSheet(undefined);
  const played = useLoaded((signal) => replay(record, viewer, signal), [record, viewer]);
  const updates = played.value?.updates ?? [];
  const last = Math.max(0, updates.length - 1);
  const index = Math.min(step, last);
  const update = updates[index];
  const outcome = update?.outcome;
  const history = useMemo(() => updates.slice(0, index + 1).map(({ events }) => events), [played.value, index]);
  const scene = useScene(variant, SPECTATOR, history, (seat) =>
    asName(record.tags[`player.${seat}`] ?? seatNameOf(variant, seat)),
  );
  useAttention(titleOf(record.setup));

  const show = (to: number) => replace("replay", source, to, viewer);
  // A step that shows this viewer nothing is skipped.
  const told = updates.flatMap(({ events }, count) => (scene.narrator.tell(events).length ? count : []));
  const jump = (glyph: GlyphId, label: string, key: string, to: number) => (
    <button aria-label={label} aria-keyshortcuts={key} disabled={to === index} onClick={() => show(to)}>
      <Glyph id={glyph} />
    </button>
  );
  const by = record.actions[index - 1]?.by;
  const prompt = (
    <div class="prompt stepper">
      <div class="saying" role="status">
        {outcome ? <strong>{verdictOf({ game, scene, outcome })}</strong> : <LastMove scene={scene} after={index} />}
        {by && <small>{say.madeBy[by] ?? by}</small>}
      </div>
      {outcome && <button onClick={() => setSheet("score")}>{say.scoreSheet}</button>}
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
    <Choosing game={game}>
      <div class="screen">
        <TopBar title={<h1>{titleOf(record.setup)}</h1>}>
          <Tool
            glyph="talk"
            label={say.sidePanel}
            only="narrow"
            onClick={() => setSheet(sheet ? undefined : "drawer")}
          />
          <Tool glyph="help" label={say.help} shortcut="?" onClick={() => setSheet("help")} />
          <LanguageMenu />
        </TopBar>
        <Frame
          game={game}
          table={
            update?.view && {
              ...scene,
              view: update.view,
              viewer: update.viewer,
              decision: undefined,
              playing: [],
              prompt,
            }
          }
          notices={played.problem ? <Problem {...played} /> : <Problem problem={played.value?.fault} />}
          isDrawerOpen={sheet === "drawer"}
          onCloseDrawer={close}
        >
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
        </Frame>
      </div>
      {sheet === "help" && <Help variant={variant} onClose={close} />}
      {sheet === "score" && outcome && <ScoreSheet game={game} scene={scene} outcome={outcome} onClose={close} />}
    </Choosing>
  );
}
