import { Problem } from "../controls/loading";
import { TopBar } from "../controls/TopBar";
import { go, hrefOf } from "../routes";
import { titleOf } from "../session/names";
import { words } from "../words";
import type { Findings } from "./findings";
import { WorstMoves } from "./mistakes";
import { Plot } from "./Plot";
import { Progress } from "./Progress";
import type { Work } from "./work";

/** The whole review on one page. Without a deal, its positions cannot be shown. */
export function Overview({ findings, work, hasDeal }: { findings: Findings; work: Work; hasDeal: boolean }) {
  const say = words();
  return (
    <div class="screen">
      <TopBar title={titleOf(findings.record.setup)} />
      <main class="page overview">
        <header>
          <h1>{say.review}</h1>
          {hasDeal && (
            <a class="button" href={hrefOf("replay", findings.source)}>
              {say.stepThrough}
            </a>
          )}
        </header>
        <Problem {...work} />
        <section class="sheet">
          <Progress work={work} />
          <h2>{say.chanceToWin}</h2>
          <Plot findings={findings} onPick={(place) => hasDeal && go(...findings.routeTo(place))} />
          <small>
            {say.reviewHow} {hasDeal ? say.plotHow : say.beganAtPosition}
          </small>
        </section>
        <h2>{say.worstMoves}</h2>
        <WorstMoves findings={findings} isLinked={hasDeal} />
      </main>
    </div>
  );
}
