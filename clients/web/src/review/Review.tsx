import { useLayoutEffect, useMemo } from "preact/hooks";
import { dropRepeatedClicks } from "../controls/deliberate";
import { Loading } from "../controls/loading";
import type { Variant } from "../games";
import type { MatchRecord } from "../gen/turnkeeper/v1/referee_pb";
import { useRecord } from "../replay/source";
import { useAttention } from "../session/attention";
import { titleOf } from "../session/names";
import { words } from "../words";
import { Findings, type Place } from "./findings";
import { Overview } from "./Overview";
import { Position } from "./Position";
import "./review.css";
import { useWork } from "./work";

interface Props {
  source: string;
  /** Without it, the overview. */
  place: Place | undefined;
}

/** A bot's review of a match. The work goes on while its reader moves between the overview and the positions. */
export function Review(props: Props) {
  const loaded = useRecord(props.source, { needsDeal: false });
  return loaded.value && !loaded.problem ? <OpenReview {...props} {...loaded.value} /> : <Loading parts={[loaded]} />;
}

function OpenReview({
  source,
  place,
  record,
  variant,
  hasDeal,
}: Props & { record: MatchRecord; variant: Variant; hasDeal: boolean }) {
  // A casual table may go on meanwhile, so the record in hand is reviewed wherever it can be.
  const work = useWork(hasDeal ? { case: "record", value: record } : { case: "tableId", value: source }, [record]);
  const { review, done = false } = work.latest ?? {};
  const findings = useMemo(() => new Findings(source, record, variant, review, done), [record, variant, review, done]);
  useAttention(`${words().review} · ${titleOf(record.setup)}`);
  useLayoutEffect(dropRepeatedClicks, [!place]);
  return place && hasDeal ? (
    <Position findings={findings} work={work} place={place} />
  ) : (
    <Overview findings={findings} work={work} hasDeal={hasDeal} />
  );
}
