import { useState } from "preact/hooks";
import { words } from "../words";
import { compare, placeOf, type Findings, type Place } from "./findings";
import { Grade, SIGNS } from "./mistakes";

/** A press so near to a mark means that mark. */
const REACH_PIXELS = 20;

interface Props {
  findings: Findings;
  /** The position on show, if any. The arrow keys then go straight to another. */
  at?: Place;
  onPick: (place: Place) => void;
}

/** Each team's chance through the match, as its share of the height, with a mark at each mistake. */
export function Plot({ findings, at, onPick }: Props) {
  const say = words();
  const { review, last, stops, mistakes } = findings;
  const [pointed, setPointed] = useState<Place>();
  const shown = pointed ?? at;
  const [lower = "", upper = ""] = review.teams;
  // Both are shares of the plot's size, from its top left corner.
  const xOf = (step: number) => step / Math.max(1, last);
  const yOf = (step: number) => 1 - (findings.chancesAt(step)?.[0] ?? 0.5);

  const reached = findings.isDone ? last : (review.chances.at(-1)?.step ?? 0);
  const points = review.chances.map(({ step, chances: [chance = 0.5] }) => `${xOf(step)},${1 - chance}`);
  const line = [`0,${yOf(0)}`, ...points, `${xOf(reached)},${yOf(reached)}`].join(" ");
  const areaTo = (edge: number) => `0,${edge} ${line} ${xOf(reached)},${edge}`;

  const placeUnder = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const across = ({ step }: Place) => Math.abs(left + width * xOf(step) - clientX);
    const away = (place: Place) => Math.hypot(across(place), top + height * yOf(place.step) - clientY);
    const marks = mistakes.map(placeOf).filter((place) => away(place) < REACH_PIXELS);
    return marks.sort((a, b) => away(a) - away(b))[0] ?? stops.reduce((a, b) => (across(b) < across(a) ? b : a));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const from = at ?? pointed ?? { step: 0, move: 0 };
    const [before, after] = [
      stops.findLast((stop) => compare(stop, from) < 0),
      stops.find((stop) => compare(stop, from) > 0),
    ];
    const moves: Record<string, Place | undefined> = {
      ArrowLeft: before,
      ArrowDown: before,
      ArrowRight: after,
      ArrowUp: after,
      Home: stops[0],
      End: stops.at(-1),
    };
    if (event.key === "Enter" || event.key === " ") onPick(from);
    else if (event.key in moves) (at ? onPick : setPointed)(moves[event.key] ?? from);
    else return;
    if (at) setPointed(undefined);
    event.preventDefault();
    event.stopPropagation();
  };

  const mistake = shown && findings.mistakeAt(shown);
  const chanceOf = (team: string) => findings.standingOf(team, shown?.step);
  const spoken = [say.stepNumber(shown?.step ?? 0), ...review.teams.map(chanceOf), say.grades[mistake?.grade ?? ""]];
  return (
    <div class="plot">
      <p>
        <bdi data-side={upper}>{chanceOf(upper)}</bdi>
        {mistake && !at && <Grade mistake={mistake} />}
      </p>
      <div
        class="canvas"
        role="slider"
        tabindex={0}
        aria-label={say.chanceToWin}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={shown?.step ?? 0}
        aria-valuetext={spoken.filter(Boolean).join(say.comma)}
        onClick={(click) => onPick(placeUnder(click))}
        onPointerMove={(event) => event.pointerType === "mouse" && setPointed(placeUnder(event))}
        onPointerLeave={() => setPointed(undefined)}
        onKeyDown={onKeyDown}
      >
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
          <polygon data-side={upper} points={areaTo(0)} />
          <polygon data-side={lower} points={areaTo(1)} />
          <path class="rule" d="M0 .25h1M0 .75h1" />
          <path class="rule even" d="M0 .5h1" />
          {points.length > 0 && <polyline points={line} />}
          {shown && <path class="cursor" d={`M${xOf(shown.step)} 0v1`} />}
        </svg>
        {!at && <small aria-hidden>50%</small>}
        {mistakes.map((each) => (
          <span
            class="sign"
            data-grade={each.grade}
            data-side={findings.teamBehind(each)}
            data-current={each === mistake || undefined}
            style={{ left: `${100 * xOf(each.step)}%`, top: `${100 * yOf(each.step)}%` }}
            aria-hidden
          >
            {SIGNS[each.grade]}
          </span>
        ))}
      </div>
      <p>
        <bdi data-side={lower}>{chanceOf(lower)}</bdi>
        {!at && <small>{shown ? `${say.stepNumber(shown.step)} / ${last}` : say.stepNumber(last)}</small>}
      </p>
    </div>
  );
}
