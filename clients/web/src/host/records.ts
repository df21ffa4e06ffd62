import { fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { MatchRecordSchema, type MatchRecord, type Step } from "../gen/turnkeeper/v1/referee_pb";
import { language } from "../preferences";
import { words } from "../words";
import { messageOf, referee } from "./referee";

export const SPECTATOR = "spectator";
const MOST_FILE_BYTES = 16 << 20;

export function download(record: MatchRecord) {
  const text = toJsonString(MatchRecordSchema, record, { prettySpaces: 1 });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${record.setup?.game ?? "match"}-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** The record in a file, with its setup spelled out by the server, seats included. */
export async function readRecord(file: File): Promise<MatchRecord> {
  try {
    if (file.size > MOST_FILE_BYTES) throw new Error(words().tooLarge);
    const record = fromJsonString(MatchRecordSchema, await file.text());
    const dealt = await referee.createMatch({ setup: record.setup, audience: { movesOnly: true } });
    return { ...record, setup: dealt.record?.setup };
  } catch (error) {
    throw new Error(words().notARecord(file.name, messageOf(error)), { cause: error });
  }
}

/** One viewer's step after each legal action, the deal being step 0, and what is wrong with the record, if anything. */
export async function replay(record: MatchRecord, viewer: string): Promise<{ steps: Step[]; fault: string }> {
  const audience = { viewers: [viewer], language: language.peek() };
  const steps: Step[] = [];
  for (;;) {
    const reply = await referee.verifyMatch({ record, audience, firstStep: steps.length });
    steps.push(...reply.steps);
    if (reply.nextStep) continue;
    if (reply.error) return { steps, fault: words().invalidRecord(reply.legalActions, reply.error.message) };
    return { steps, fault: reply.outcome && !record.digest.trim() ? words().unconfirmed : "" };
  }
}

/** The sealed state that a record leads to. */
export async function stateAfter({ setup, seed, salts, actions }: MatchRecord): Promise<Uint8Array> {
  const audience = { viewers: [SPECTATOR], movesOnly: true };
  let { step } = await referee.createMatch({ setup, seed, salts, audience });
  // Without the decision ids, which may be those of another release.
  for (const { seat, moves } of actions) {
    ({ step } = await referee.apply({ state: step?.state, action: { seat, moves }, audience }));
  }
  return step?.state ?? new Uint8Array();
}
