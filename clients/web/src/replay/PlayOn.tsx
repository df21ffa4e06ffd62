import { Loading, useLoaded } from "../controls/loading";
import { TopBar } from "../controls/TopBar";
import { host, once } from "../host/client";
import { SeatingForm } from "../lobby/SeatingForm";
import { useAttention } from "../session/attention";
import { titleOf } from "../session/names";
import { words } from "../words";
import { useRecord } from "./source";

/** Seats players for a match that goes on from a step of a record. */
export function PlayOn({ source, step }: { source: string; step: number }) {
  const loaded = useRecord(source);
  const offer = useLoaded((signal) => host.getGames({}, once(signal)), []);
  useAttention(words().playOn);
  if (!loaded.value || !offer.value) return <Loading parts={[loaded, offer]} />;
  const { record, variant } = loaded.value;
  // The new match has its own players and date.
  const value = { ...record, actions: record.actions.slice(0, step), digest: "", tags: {} };
  return (
    <div class="screen">
      <TopBar title={titleOf(record.setup)} />
      <main class="page">
        <h1>{words().playOn}</h1>
        <section class="sheet">
          <SeatingForm variant={variant} offer={offer.value} request={{ start: { case: "record", value } }} />
        </section>
      </main>
    </div>
  );
}
