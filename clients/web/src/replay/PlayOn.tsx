import { Loading, useLoaded } from "../controls/loading";
import { TopBar } from "../controls/TopBar";
import { host, once } from "../host/client";
import { SeatingForm } from "../lobby/SeatingForm";
import { exitToReview } from "../review/ReviewLink";
import { useAttention } from "../session/attention";
import { titleOf } from "../session/names";
import { words } from "../words";
import { useRecord } from "./source";

/** Seats players for a match that goes on from a step of a record. With a `seat`, it comes from a review. */
export function PlayOn({ source, step, seat }: { source: string; step: number; seat: string | undefined }) {
  const loaded = useRecord(source);
  const offer = useLoaded((signal) => host.getGames({}, once(signal)), []);
  useAttention(words().playOn);
  if (!loaded.value || !offer.value) return <Loading parts={[loaded, offer]} />;
  const { record, variant } = loaded.value;
  // The new match has its own players and date.
  const value = { ...record, actions: record.actions.slice(0, step), digest: "", tags: {} };
  const review = seat ? { source, step, seat } : undefined;
  return (
    <div class="screen">
      <TopBar title={titleOf(record.setup)} exit={exitToReview(review)} />
      <main class="page">
        <h1>{words().playOn}</h1>
        <section class="sheet">
          <SeatingForm
            variant={variant}
            offer={offer.value}
            request={{ start: { case: "record", value } }}
            review={review}
          />
        </section>
      </main>
    </div>
  );
}
