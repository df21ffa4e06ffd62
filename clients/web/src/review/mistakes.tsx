import type { Mistake } from "../gen/turnkeeper/v1/table_pb";
import { hrefOf } from "../routes";
import { words } from "../words";
import { percent, placeOf, pointsOf, type Findings } from "./findings";

/** As in chess. */
export const SIGNS: Record<string, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** How bad a move was. The cost is taken from the rounded chances, so that the figures on show add up. */
export function Grade({ mistake: { grade, played, better } }: { mistake: Mistake }) {
  const say = words();
  return (
    <b class="grade" data-grade={grade}>
      <span class="sign" aria-hidden>
        {SIGNS[grade]}
      </span>
      {say.grades[grade] ?? grade} {say.cost(pointsOf(better?.value ?? 0) - pointsOf(played?.value ?? 0))}
    </b>
  );
}

/** The move that was made and, if it was a mistake, the better one with the reason and the cost. */
export function Comparison({ findings, mistake, played }: { findings: Findings; mistake?: Mistake; played?: string }) {
  const say = words();
  return (
    <dl class="comparison">
      <dt class="played">{say.played}</dt>
      <dd>{played ?? findings.labelOf(mistake?.played?.move)}</dd>
      {mistake?.better && (
        <>
          <dt class="better">{say.better}</dt>
          <dd>
            {findings.labelOf(mistake.better.move)}
            <span class="why">{mistake.better.why}</span>
            <small>{say.costs(percent(mistake.better.value), percent(mistake.played?.value ?? 0))}</small>
          </dd>
        </>
      )}
    </dl>
  );
}

/** Each seat's worst moves. The seats of people come before those of bots. */
export function WorstMoves({ findings, isLinked }: { findings: Findings; isLinked: boolean }) {
  const say = words();
  const isPerson = (seat: string) => findings.record.actions.some((action) => action.seat === seat && !action.by);
  const seats = findings.review.seats.toSorted((a, b) => Number(isPerson(b.seat)) - Number(isPerson(a.seat)));
  return (
    <div class="worst-moves">
      {seats.map(({ seat, team, decisions, agreed, mistakes }) => (
        <section key={seat} class="sheet" data-side={team} aria-label={findings.fullNameOf(seat)}>
          <h3>
            <bdi>{findings.fullNameOf(seat)}</bdi>
          </h3>
          {findings.isDone && <small>{decisions ? say.agreed(agreed, decisions) : say.noChoices}</small>}
          {!mistakes.length && <p>{findings.isDone ? say.noMistakes : say.noMistakesYet}</p>}
          {mistakes.map((mistake) => {
            const href = hrefOf(...findings.routeTo(placeOf(mistake)));
            return (
              <a key={href} class="mistake" href={isLinked ? href : undefined}>
                <p>
                  <Grade mistake={mistake} />
                  <small>
                    {[say.stepNumber(mistake.step), isPerson(seat) && say.madeBy[mistake.by]]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </p>
                <Comparison findings={findings} mistake={mistake} />
              </a>
            );
          })}
        </section>
      ))}
    </div>
  );
}
