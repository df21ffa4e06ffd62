import { Problem, useJob, useLoaded } from "../controls/loading";
import type { Outcome } from "../gen/turnkeeper/v1/referee_pb";
import { check, download, recordOfTable } from "../host/records";
import { takeRematch } from "../host/seating";
import { exitToReview, ReviewLink } from "../review/ReviewLink";
import { go, hrefOf } from "../routes";
import type { Scene } from "../table/scene";
import { ScoreSheet } from "../table/ScoreSheet";
import { words } from "../words";
import type { AtTable } from "./at-table";

/** The score sheet of a live table, with the check of its record and the ways to go on. */
export function Ending({
  session,
  variant,
  ...sheet
}: AtTable & { scene: Scene; outcome: Outcome; onClose: () => void }) {
  const say = words();
  const { tableId, ownSeats, rematchTableId } = session.table.value;
  const job = useJob();
  const exit = exitToReview(session.key?.review);
  const checked = useLoaded(async (signal) => {
    const record = await recordOfTable(tableId, signal);
    const commitment = session.key?.commitment ?? session.firstCommitment;
    const salt = ownSeats.length ? (session.key?.salt ?? "") : "";
    return { record, finding: await check(record, { commitment, salt }, sheet.outcome, signal) };
  }, []);
  const { record, finding } = checked.value ?? {};
  return (
    <ScoreSheet game={variant.game} {...sheet}>
      {finding === "confirmed" ? (
        <p class="confirmed" role="status">
          ✓ {say.findings.confirmed}
        </p>
      ) : finding ? (
        <Problem problem={say.findings[finding]} />
      ) : (
        <Problem {...checked} />
      )}
      {!finding && !checked.problem && <p class="confirmed pending">{say.checking}</p>}
      <Problem problem={job.problem} />
      <div class="actions">
        <ReviewLink source={tableId} class="primary large" />
        {exit && (
          <a class="button" href={exit.href}>
            {exit.label}
          </a>
        )}
      </div>
      <div class="actions">
        <a class="button" href={hrefOf("replay", tableId)}>
          {say.stepThrough}
        </a>
        <button disabled={!record} onClick={() => record && download(record)}>
          {say.save}
        </button>
        <a class="button" href={hrefOf()}>
          {say.newMatch}
        </a>
        {ownSeats.length > 0 ? (
          <button
            class={rematchTableId && "primary"}
            disabled={job.busy}
            onClick={() => job.run(async (signal) => go("table", await takeRematch(tableId, signal)))}
          >
            {rematchTableId ? say.joinRematch : say.rematch}
          </button>
        ) : (
          rematchTableId && (
            <a class="button primary" href={hrefOf("table", rematchTableId)}>
              {say.watchRematch}
            </a>
          )
        )}
      </div>
    </ScoreSheet>
  );
}
