import { useMemo } from "preact/hooks";
import { useLoaded } from "../controls/loading";
import type { Variant } from "../games";
import type { MatchRecord } from "../gen/turnkeeper/v1/referee_pb";
import { replay } from "../host/records";
import { recordedPlayerOf } from "../session/names";
import { useScene } from "../table/scene";

type Played = Awaited<ReturnType<typeof replay>>;

/** The steps that have been fetched of each open record, by viewer. */
const fetched = new WeakMap<MatchRecord, Map<string, Played>>();

/**
 * A record as one viewer saw it after `step` actions. Until that viewer's steps have come, it has the last viewer's.
 * The scene's news is what has happened since `reader` last moved.
 */
export function useSteps(record: MatchRecord, variant: Variant, viewer: string, step: number, reader: string) {
  const kept = fetched.get(record) ?? new Map<string, Played>();
  fetched.set(record, kept);
  const loaded = useLoaded(
    async (signal) => {
      const played = kept.get(viewer) ?? (await replay(record, viewer, signal));
      kept.set(viewer, played);
      return played;
    },
    [kept, viewer],
  );
  const played = kept.get(viewer) ?? loaded.value;
  const updates = played?.updates ?? [];
  const last = Math.max(0, updates.length - 1);
  const index = Math.min(step, last);
  const history = useMemo(() => updates.slice(0, index + 1).map(({ events }) => events), [played, index]);
  const scene = useScene(variant, reader, history, (seat) => recordedPlayerOf(record, variant, seat));
  const trouble = loaded.problem ? loaded : { problem: played?.fault };
  return { updates, last, index, update: updates[index], scene, trouble };
}

export type Steps = ReturnType<typeof useSteps>;
