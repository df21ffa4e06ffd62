import { Deliberate } from "../controls/deliberate";
import { Dialog } from "../controls/Dialog";
import { ProposalKind } from "../gen/turnkeeper/v1/table_pb";
import { seatNameOf } from "../session/names";
import { words } from "../words";
import { fullNameOf, type AtTable } from "./at-table";

/** The open proposals, with the buttons to answer or withdraw them. */
export function Proposals(at: AtTable) {
  const { session } = at;
  const { proposals, ownSeats } = session.table.value;
  const say = words();
  const isOwn = (seat: string) => ownSeats.some(({ id }) => id === seat);
  return (
    <>
      {proposals.map(({ proposalId, kind, seat, waitingFor }) => {
        const subject =
          kind === ProposalKind.RESIGN ? say.toResign : kind === ProposalKind.DRAW ? say.toDraw : say.toTakeBack;
        const mustAnswer = waitingFor.some(isOwn);
        return (
          <div key={proposalId} class="notice" role="alert">
            <p>
              {isOwn(seat) ? say.youPropose(subject) : say.proposes(fullNameOf(at, seat), subject)}{" "}
              {!mustAnswer && say.waitingFor(waitingFor.map((id) => fullNameOf(at, id)).join(say.comma))}
            </p>
            {mustAnswer && <Deliberate onClick={() => session.answer(proposalId, true)}>{say.agree}</Deliberate>}
            {(mustAnswer || isOwn(seat)) && (
              <button onClick={() => session.answer(proposalId, false)}>
                {mustAnswer ? say.refuse : say.withdraw}
              </button>
            )}
          </div>
        );
      })}
    </>
  );
}

/** Asks before resigning or offering a draw. It is for the seat that opened it, whoever's turn comes meanwhile. */
export function Proposing({
  session,
  variant,
  seat,
  kind,
  onClose,
}: AtTable & { seat: string; kind: ProposalKind; onClose: () => void }) {
  const say = words();
  const { seats, ownSeats } = session.table.value;
  const teamOf = (id: string) => variant.seats.find((other) => other.id === id)?.team;
  const hasPartners = seats.some(
    ({ id, device }) => device && teamOf(id) === teamOf(seat) && !ownSeats.some((own) => own.id === id),
  );
  const resigns = kind === ProposalKind.RESIGN;
  const propose = () => {
    onClose();
    session.propose(seat, kind);
  };
  return (
    <Dialog title={resigns ? say.resignAs(seatNameOf(variant, seat)) : say.offerDraw} onClose={onClose}>
      <p>{resigns ? (hasPartners ? say.teamMustAgree : say.sideLoses) : say.allMustAgree}</p>
      <div class="actions">
        <button onClick={onClose}>{say.cancel}</button>
        <Deliberate onClick={propose}>{resigns ? say.resign : say.offerDraw}</Deliberate>
      </div>
    </Dialog>
  );
}
