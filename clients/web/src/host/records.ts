import { fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { MatchRecordSchema, type MatchRecord, type Outcome, type Update } from "../gen/turnkeeper/v1/referee_pb";
import { language } from "../preferences";
import { keyOf, type Key } from "../storage/keys";
import { words } from "../words";
import { host, messageOf, once } from "./client";
import { hashOf } from "./secrets";

const MOST_FILE_BYTES = 16 << 20;

export function download(record: MatchRecord) {
  const text = toJsonString(MatchRecordSchema, record, { prettySpaces: 1 });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${record.setup?.game ?? "match"}-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function readRecord(file: File): Promise<MatchRecord> {
  try {
    if (file.size > MOST_FILE_BYTES) throw new Error(words().tooLarge);
    return fromJsonString(MatchRecordSchema, await file.text());
  } catch (error) {
    throw new Error(words().notARecord(file.name, messageOf(error)), { cause: error });
  }
}

/** A match that began at a position has no deal, so its record cannot be replayed. */
export async function matchOfTable(tableId: string, signal: AbortSignal) {
  const { record, position } = await host.getRecord({ tableId }, once(signal, keyOf(tableId)?.token));
  if (!record) throw new Error(words().noSuchTable);
  return { record, hasDeal: !position };
}

export async function recordOfTable(tableId: string, signal: AbortSignal): Promise<MatchRecord> {
  const { record, hasDeal } = await matchOfTable(tableId, signal);
  if (!hasDeal) throw new Error(words().beganAtPosition);
  return record;
}

/** One viewer's update after each legal action, the deal being the first, and what is wrong with the record. */
export async function replay(record: MatchRecord, viewer: string, signal: AbortSignal) {
  const audience = { viewers: [viewer], language: language.peek() };
  const updates: Update[] = [];
  for (;;) {
    const request = { record, audience, firstStep: updates.length };
    const { replay: reply } = await host.replayRecord({ replay: request }, once(signal));
    updates.push(...(reply?.steps.flatMap((step) => step.updates) ?? []));
    if (reply?.nextStep) continue;
    if (reply?.error) return { updates, fault: words().invalidRecord(reply.legalActions, reply.error.message) };
    return { updates, fault: reply?.outcome && !record.digest.trim() ? words().unconfirmed : "" };
  }
}

export type Finding = "confirmed" | "otherSeed" | "saltMissing" | "otherMoves";

/** Compares a finished match's record with what this browser was promised before the deal, and saw at the end. */
export async function check(
  record: MatchRecord,
  { commitment, salt }: Pick<Key, "commitment" | "salt">,
  outcome: Outcome,
  signal: AbortSignal,
): Promise<Finding> {
  if (hashOf(record.seed) !== commitment) return "otherSeed";
  if (salt && !record.salts.includes(salt)) return "saltMissing";
  const { replay: verdict } = await host.replayRecord({ replay: { record } }, once(signal));
  return verdict?.confirmed && verdict.outcome?.digest === outcome.digest ? "confirmed" : "otherMoves";
}
