import { Code, ConnectError } from "@connectrpc/connect";
import { Loading, Problem, useJob, useLoaded } from "../controls/loading";
import { TopBar } from "../controls/TopBar";
import { readInvitation, receiveSeats, remember } from "../host/seating";
import { replace } from "../routes";
import { titleOf } from "../session/names";
import { words } from "../words";

/** Where a link leads: on to its table's free seats, or to the question whether to move a seat to this device. */
export function Invitation({ invite }: { invite: string }) {
  const job = useJob();
  const loaded = useLoaded(async (signal) => {
    const invitation = await readInvitation(invite, signal).catch((error: unknown) => {
      throw ConnectError.from(error).code === Code.PermissionDenied ? new Error(words().badInvite) : error;
    });
    if (invitation.movesSeats) return invitation;
    remember(invitation.table, { invite });
    replace("table", invitation.table.tableId);
    return undefined;
  }, []);
  const invitation = loaded.value;
  if (!invitation) return <Loading parts={[loaded]} />;
  const { setup, tableId, seats } = invitation.table;
  const names = seats.flatMap(({ id, name }) => (invitation.seats.includes(id) && name) || []);
  const move = async (signal: AbortSignal) => {
    await receiveSeats(invite, invitation, signal);
    replace("table", tableId);
  };
  return (
    <div class="screen">
      <TopBar title="" />
      <main class="page">
        <h1>{titleOf(setup)}</h1>
        <section class="sheet">
          {names.length > 0 && <h2>{names.join(words().comma)}</h2>}
          <p>{words().seatComesHere}</p>
          <Problem problem={job.problem} />
          <button class="primary large" disabled={job.busy} onClick={() => job.run(move)}>
            {words().playHere}
          </button>
        </section>
      </main>
    </div>
  );
}
