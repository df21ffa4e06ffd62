import { useEffect, useState } from "preact/hooks";
import type { MatchRecord } from "../gen/turnkeeper/v1/referee_pb";
import { needsApiKey, offline } from "../host/referee";
import { MATCH_KEY, stored, type SavedMatch } from "../host/storage";
import { words } from "../words";
import { ApiKey } from "./ApiKey";
import { Lobby } from "./Lobby";
import { Play } from "./Play";
import { Replay } from "./Replay";

/** With neither a match nor a record, the lobby; `from` is a record that the lobby seats players for. */
export interface Screen {
  match?: SavedMatch;
  record?: MatchRecord;
  from?: MatchRecord;
}
export type Go = (screen: Screen) => void;

export function App() {
  const [screen, go] = useState<Screen>(() => ({ match: stored() }));
  // Two tabs must not both advance the match: the one that moved last keeps it.
  useEffect(() => {
    const yieldMatch = ({ key }: StorageEvent) => {
      if (key === MATCH_KEY) go((current) => (current.match ? {} : current));
    };
    addEventListener("storage", yieldMatch);
    return () => removeEventListener("storage", yieldMatch);
  }, []);
  return (
    <>
      {screen.match ? (
        <Play saved={screen.match} go={go} />
      ) : screen.record ? (
        <Replay record={screen.record} go={go} />
      ) : (
        <Lobby from={screen.from} go={go} />
      )}
      {offline.value && (
        <p class="banner" role="alert">
          {words().offline}
        </p>
      )}
      {needsApiKey.value && <ApiKey />}
    </>
  );
}
