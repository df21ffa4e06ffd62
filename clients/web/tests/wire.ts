import { fromBinary, isMessage, toJsonString, type Message } from "@bufbuild/protobuf";
import { expect } from "@playwright/test";
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import {
  EventSchema,
  StepSchema,
  UpdateSchema,
  ViewSchema,
  type MatchRecord,
} from "../src/gen/turnkeeper/v1/referee_pb";
import { TableService } from "../src/gen/turnkeeper/v1/table_pb";
import type { Host, Server } from "./server";

interface Reply {
  method: string;
  status: number | undefined;
  chunks: Buffer[];
}

/** The line between one browser and the host. It keeps every byte that the browser is sent, and can be cut. */
export class Wire {
  private readonly replies: Reply[] = [];
  private readonly proxy;
  private isCut = false;

  constructor(host: Host) {
    this.proxy = createServer((call, back) => {
      if (this.isCut) return void back.destroy();
      const headers = { ...call.headers, "accept-encoding": "identity" };
      const onward = request(
        new URL(call.url ?? "", host.url),
        { method: call.method, headers, agent: false },
        (answer) => {
          const reply: Reply = {
            method: call.url?.split("TableService/")[1] ?? "",
            status: answer.statusCode,
            chunks: [],
          };
          this.replies.push(reply);
          back.writeHead(answer.statusCode ?? 502, answer.headers);
          answer.on("data", (chunk: Buffer) => reply.chunks.push(chunk)).on("error", () => back.destroy());
          answer.pipe(back);
        },
      );
      onward.on("error", () => back.destroy());
      back.on("close", () => onward.destroy());
      call.pipe(onward);
    });
    this.proxy.unref();
  }

  /** Gives the address at which the browser finds the host. */
  async open() {
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}/`;
  }

  cut() {
    this.isCut = true;
    this.proxy.closeAllConnections();
  }

  mend() {
    this.isCut = false;
  }

  /**
   * Checks all that the browser has been sent, given the finished match's record. Only the record itself, which the
   * host refuses before the end, may have the seed.
   */
  async expectOnlyWhatIsSeenBy(seat: string, record: MatchRecord, secrets: string[], { referee }: Server) {
    const holders = (text: string) => this.replies.filter(({ chunks }) => Buffer.concat(chunks).includes(text));
    expect(holders(record.seed).map(({ method }) => method)).toEqual(["GetRecord"]);
    const records = this.replies.filter(({ method }) => method === "GetRecord").flatMap(messagesOf);
    expect(records).toMatchObject([{ record: { digest: record.digest } }]);
    for (const secret of secrets) expect(holders(secret)).toEqual([]);

    const viewers = [...new Set([seat, "spectator"])];
    const allowed = new Set<string>();
    for (let firstStep = 0; ;) {
      const { steps, nextStep } = await referee.verifyMatch({ record, audience: { viewers }, firstStep });
      for (const part of steps.flatMap(partsOf)) allowed.add(textOf(part));
      if (!(firstStep = nextStep)) break;
    }
    const parts = this.replies.flatMap(messagesOf).flatMap(partsOf);
    const updates = parts.filter((part) => isMessage(part, UpdateSchema));
    expect(updates.filter(({ viewer }) => viewer === seat).length).toBeGreaterThan(15);
    expect(updates.filter(({ viewer }) => !viewers.includes(viewer))).toEqual([]);
    expect(parts.filter((part) => part.$unknown ?? isMessage(part, StepSchema))).toEqual([]);
    expect(parts.map(textOf).filter((text) => !allowed.has(text))).toEqual([]);
  }
}

function messagesOf({ method, status, chunks }: Reply): Message[] {
  const called = TableService.methods.find(({ name }) => name === method);
  const bytes = Buffer.concat(chunks);
  if (!called || status !== 200) return [];
  if (called.methodKind === "unary") return [fromBinary(called.output, bytes)];
  // Each message of a stream has a byte of flags and four of length before it. A cut may leave the last one short.
  const messages = [];
  for (let at = 0; at + 5 <= bytes.length;) {
    const [isEnd, end] = [bytes[at] === 2, at + 5 + bytes.readUInt32BE(at + 1)];
    if (!isEnd && end <= bytes.length) messages.push(fromBinary(called.output, bytes.subarray(at + 5, end)));
    at = end;
  }
  return messages;
}

/** Every message within a value. */
function partsOf(value: unknown): Message[] {
  if (!value || typeof value !== "object" || value instanceof Uint8Array) return [];
  return [...(isMessage(value) ? [value] : []), ...Object.values(value).flatMap(partsOf)];
}

/** Empty unless it is one of the parts of an update that tell of cards. */
function textOf(part: Message) {
  if (isMessage(part, UpdateSchema)) return part.decision?.moves.map(({ id }) => id).join() ?? "";
  if (isMessage(part, ViewSchema)) return toJsonString(ViewSchema, part);
  return isMessage(part, EventSchema) ? toJsonString(EventSchema, part) : "";
}
