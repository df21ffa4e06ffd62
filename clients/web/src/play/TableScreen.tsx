import { useEffect } from "preact/hooks";
import { Loading, useLoaded } from "../controls/loading";
import { loadVariant } from "../games";
import { TablePhase } from "../gen/turnkeeper/v1/table_pb";
import { WaitingRoom } from "../lobby/WaitingRoom";
import { language } from "../preferences";
import { useAttention } from "../session/attention";
import { titleOf } from "../session/names";
import { Session } from "../session/session";
import { Play } from "./Play";

/** What a table's address shows: its seats until all are taken, and then its match. */
export function TableScreen({ tableId }: { tableId: string }) {
  const opened = useLoaded((signal) => Session.open(tableId, signal), []);
  return opened.value ? <OpenTable session={opened.value} /> : <Loading parts={[opened]} />;
}

function OpenTable({ session }: { session: Session }) {
  const { setup, phase, ownSeats } = session.table.value;
  const loaded = useLoaded((signal) => loadVariant(setup, signal), [language.value]);
  useEffect(() => session.begin(), []);
  useAttention(
    titleOf(setup),
    ownSeats.some(({ mustDecide }) => mustDecide),
  );
  if (!loaded.value || loaded.problem) return <Loading parts={[loaded]} />;
  const Screen = phase === TablePhase.LOBBY ? WaitingRoom : Play;
  return <Screen session={session} variant={loaded.value} />;
}
