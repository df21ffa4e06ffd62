import { useMemo } from "preact/hooks";
import { usePicker } from "../choosing/picker";
import { Problem } from "../controls/loading";
import type { Decision } from "../gen/turnkeeper/v1/referee_pb";
import type { Mistake } from "../gen/turnkeeper/v1/table_pb";
import { SPECTATOR } from "../host/client";
import { Log } from "../log/Log";
import { Jump, RecordTable } from "../replay/RecordTable";
import { useSteps } from "../replay/steps";
import { go, hrefOf, replace } from "../routes";
import { titleOf } from "../session/names";
import { verdictOf } from "../table/ScoreSheet";
import { words } from "../words";
import { compare, placeOf, type Findings, type Place } from "./findings";
import { Comparison, Grade } from "./mistakes";
import { Plot } from "./Plot";
import { Progress } from "./Progress";
import type { Work } from "./work";

/** The table just before a move, as the seat that made it saw it, with what the review says of that move. */
export function Position({ findings, work, place }: { findings: Findings; work: Work; place: Place }) {
  const say = words();
  const { source, record, variant, stops } = findings;
  const step = Math.min(place.step, findings.last);
  const mistake = findings.mistakeAt({ ...place, step });
  const here = mistake ? placeOf(mistake) : { step, move: 0 };
  const action = record.actions[step];
  const seat = variant.seats.find(({ id }) => id === action?.seat)?.id;
  const viewer = seat ?? SPECTATOR;
  const steps = useSteps(record, variant, viewer, step, viewer);
  const { scene } = steps;
  const update = steps.update?.viewer === viewer ? steps.update : undefined;
  const { decision, outcome } = update ?? {};
  const marked = useMemo(
    () => decision && markedOf(decision, action?.moves[0] ?? "", mistake),
    [decision, mistake?.played?.move?.id, mistake?.better?.move?.id],
  );

  const show = (to: Place) => replace(...findings.routeTo(to));
  const toward = (to: Place | undefined) => to && (() => show(to));
  const before = (places: Place[]) => toward(places.findLast((other) => compare(other, here) < 0));
  const after = (places: Place[]) => toward(places.find((other) => compare(other, here) > 0));
  const costly = findings.mistakes.map(placeOf);
  const playOn = () => go("play-on", source, step, seat ?? update?.waitingFor[0] ?? SPECTATOR);
  const prompt = (
    <div class="prompt reviewed" aria-busy={!update}>
      <div class="saying" role="status">
        <p>
          {mistake && <Grade mistake={mistake} />}
          <small>
            {say.stepNumber(step)}
            {seat && <bdi> · {update ? say.seenBy(findings.fullNameOf(seat)) : say.loading}</bdi>}
          </small>
        </p>
        {outcome && <strong>{verdictOf({ game: variant.game, scene, outcome })}</strong>}
        {action && <Made findings={findings} decision={decision} moves={action.moves} mistake={mistake} />}
        {!mistake && !outcome && findings.chancesAt(step) && (
          <small>
            {say.chanceToWin}
            {say.listStart}
            {findings.review.teams.map((team) => findings.standingOf(team, step)).join(say.comma)}
          </small>
        )}
      </div>
      <div class="ways">
        <Jump glyph="first" label={say.previousMistake} shortcut="P" onClick={before(costly)}>
          ?
        </Jump>
        <Jump glyph="back" label={say.previous} shortcut="ArrowLeft" onClick={before(stops)} />
        <Jump glyph="next" label={say.next} shortcut="ArrowRight" onClick={after(stops)} />
        <Jump glyph="last" label={say.nextMistake} shortcut="N" onClick={after(costly)}>
          ?
        </Jump>
        <button class="primary" disabled={!update || !!outcome} onClick={playOn}>
          {say.playOn}
        </button>
      </div>
    </div>
  );
  return (
    <RecordTable
      title={titleOf(record.setup)}
      exit={{ label: say.overview, href: hrefOf("review", source) }}
      {...{ variant, steps, prompt, marked }}
      notices={<Problem {...work} />}
    >
      {!findings.isDone && <Progress work={work} />}
      <Plot findings={findings} at={here} onPick={show} />
      <Log {...scene} />
    </RecordTable>
  );
}

/** Narrows a decision to the move that was made and the better one, so that the board points out only those. */
function markedOf(decision: Decision, first: string, mistake: Mistake | undefined) {
  const played = mistake?.played?.move ?? decision.moves.find(({ id }) => id === first);
  const better = mistake?.better?.move;
  const moves = [better, played].filter((move) => move !== undefined);
  return { decision: { ...decision, moves }, played: played?.id ?? "", better: better?.id ?? "" };
}

interface MadeProps {
  findings: Findings;
  decision: Decision | undefined;
  /** The ids of the action's moves. */
  moves: string[];
  mistake: Mistake | undefined;
}

/** What the seat did. It stands on the board, which has words for some actions of several moves. */
function Made({ findings, decision, moves, mistake }: MadeProps) {
  const say = words();
  const { options } = usePicker().offer.value;
  const labelsOf = (ids: string[]) =>
    ids.flatMap((id) => findings.labelOf(decision?.moves.find((move) => move.id === id)) || []).join(say.comma);
  if (!mistake) {
    const whole = options.find((option) => option.moves.join() === moves.join())?.label;
    const played = whole ?? (labelsOf(moves) || say.endings[moves[0] ?? ""]);
    return played ? <Comparison findings={findings} played={played} /> : null;
  }
  const earlier = labelsOf(mistake.earlierMoves);
  return (
    <>
      {earlier && <small>{say.after(earlier)}</small>}
      <Comparison findings={findings} mistake={mistake} />
    </>
  );
}
