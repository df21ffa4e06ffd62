import { useEffect } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { Link } from "../controls/Link";
import { Problem, useLoaded } from "../controls/loading";
import { host, once } from "../host/client";
import { linkTo } from "../routes";
import { words } from "../words";
import type { AtTable } from "./at-table";

type Props = AtTable & { onClose: () => void };

export function Share({ session, onClose }: Props) {
  return (
    <Dialog title={words().inviteOnlookers} onClose={onClose}>
      <p>{words().onlookersSee}</p>
      <Link label={words().onlookersLink} url={linkTo("table", session.tableId)} scannable />
    </Dialog>
  );
}

export function MoveSeats({ session, onClose }: Props) {
  const { tableId, key } = session;
  const offer = useLoaded((signal) => host.moveSeats({ tableId }, once(signal, key?.token)), []);
  const hasMoved = !session.table.value.ownSeats.length;
  useEffect(() => {
    if (hasMoved) onClose();
  }, [hasMoved]);
  return (
    <Dialog title={words().moveSeat} onClose={onClose}>
      <Problem {...offer} />
      {offer.value && (
        <>
          <p>{words().moveSeatHow(Math.round((offer.value.expiresAt - session.now) / 60))}</p>
          <Link label={words().seatLink} url={linkTo("join", offer.value.invite)} scannable />
        </>
      )}
    </Dialog>
  );
}
