import { useEffect, useState } from "preact/hooks";
import type { Variant } from "../games";
import type { GuideTip } from "../gen/turnkeeper/v1/guide_pb";
import type { Decision, Event } from "../gen/turnkeeper/v1/referee_pb";
import { accountOf } from "../log/account";
import { tips } from "../preferences";
import { browserShelf } from "../storage/shelf";
import { words } from "../words";

function applies({ decisionKinds, moveVerbs, eventKinds }: GuideTip, { kind, moves }: Decision, news: Event[]) {
  const meets = (wanted: string[], found: string[]) => !wanted.length || found.some((each) => wanted.includes(each));
  const verbs = moves.map(({ id }) => id.split(":")[0] ?? "");
  const happenings = news.map((event) => accountOf(event).kind);
  return meets(decisionKinds, [kind]) && meets(moveVerbs, verbs) && meets(eventKinds, happenings);
}

interface Props {
  variant: Variant;
  decision: Decision | undefined;
  news: Event[];
  onMore: (topic: string) => void;
}

/** With each decision, the first of the guide's tips that applies and that this browser has not yet shown. */
export function Tip({ variant, decision, news, onMore }: Props) {
  const [shown, setShown] = useState("");
  const all = tips.value === "on" ? (variant.guide?.tips ?? []) : [];
  useEffect(() => {
    if (!decision) return;
    const nameOf = ({ id }: GuideTip) => `turnkeeper.tip.${variant.id}.${id}`;
    const next = all.find((tip) => !browserShelf.get(nameOf(tip)) && applies(tip, decision, news));
    if (next) browserShelf.set(nameOf(next), "shown");
    setShown(next?.id ?? "");
  }, [decision?.decisionId]);
  const tip = all.find(({ id }) => id === shown);
  if (!tip) return null;
  return (
    <div class="notice tip" role="note" aria-label={words().tip}>
      <p>{tip.text}</p>
      <button onClick={() => onMore(tip.topic)}>{words().more}</button>
      <button onClick={() => setShown("")}>{words().gotIt}</button>
    </div>
  );
}
