import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { dropRepeatedClicks } from "./controls/deliberate";
import { Loading } from "./controls/loading";
import { messageOf, offline, SPECTATOR } from "./host/client";
import { Invitation } from "./lobby/Invitation";
import { Lobby } from "./lobby/Lobby";
import { TableScreen } from "./play/TableScreen";
import { PlayOn } from "./replay/PlayOn";
import { Replay } from "./replay/Replay";
import { Review } from "./review/Review";
import { address } from "./routes";
import { browserShelf } from "./storage/shelf";
import { words } from "./words";

export function App() {
  const [screen, subject] = address.value;
  return (
    <>
      {browserShelf.refused.value && <p class="banner">{words().storageBlocked}</p>}
      <Screen key={`${String(screen)}/${String(subject)}`} />
      {offline.value && (
        <p class="banner offline" role="alert">
          {words().offline}
        </p>
      )}
    </>
  );
}

const countIn = (part: string | undefined) => Math.max(0, Math.floor(Number(part)) || 0);

function Screen() {
  const [screen, subject = "", place, detail] = address.value;
  const step = countIn(place);
  useLayoutEffect(dropRepeatedClicks, []);
  const [error, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  if (error) return <Loading parts={[{ problem: messageOf(error), retry }]} />;
  switch (screen) {
    case "table":
      return <TableScreen tableId={subject} />;
    case "join":
      return <Invitation invite={subject} />;
    case "replay":
      return <Replay source={subject} step={step} viewer={detail ?? SPECTATOR} />;
    case "review":
      return <Review source={subject} place={place ? { step, move: countIn(detail) } : undefined} />;
    case "play-on":
      return <PlayOn source={subject} step={step} seat={detail} />;
    default:
      return <Lobby />;
  }
}
