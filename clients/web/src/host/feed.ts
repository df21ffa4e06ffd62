import { Code, ConnectError } from "@connectrpc/connect";
import type { Event, Update } from "../gen/turnkeeper/v1/referee_pb";
import type { ChatLine, WatchTableResponse } from "../gen/turnkeeper/v1/table_pb";
import { bearing, GIVE_UP_MILLISECONDS, host, NOTICE_MILLISECONDS, Outage, pause, RETRY_MILLISECONDS } from "./client";

/** Asking again would not help. */
const REFUSALS = [
  Code.NotFound,
  Code.InvalidArgument,
  Code.PermissionDenied,
  Code.Unauthenticated,
  Code.ResourceExhausted,
];

export const updatesOf = ({ earlier, update }: WatchTableResponse) => (update ? [...earlier, update] : earlier);

/** All that one viewer has been told of a table, in one language. It goes on from where it was left. */
export class Feed {
  /** The events of each step. */
  history: Event[][] = [];
  update: Update | undefined;
  chat: ChatLine[] = [];
  private cursor = "";

  constructor(
    private readonly request: { tableId: string; viewer: string; language: string },
    private readonly token: string | undefined,
  ) {}

  /** Passes on every message, through any number of lost connections, until it is stopped or refused. */
  async follow(stop: AbortSignal, receive: (message: WatchTableResponse) => void) {
    const outage = new Outage();
    stop.addEventListener("abort", () => outage.end());
    for (;;) {
      const connection = new AbortController();
      const drop = () => connection.abort();
      let timers: number[] = [];
      const expectMessage = () => {
        timers.forEach(clearTimeout);
        timers = [
          window.setTimeout(() => outage.begin(), NOTICE_MILLISECONDS),
          window.setTimeout(drop, GIVE_UP_MILLISECONDS),
        ];
      };
      stop.addEventListener("abort", drop);
      try {
        expectMessage();
        const options = { signal: connection.signal, headers: bearing(this.token) };
        for await (const message of host.watchTable({ ...this.request, cursor: this.cursor }, options)) {
          stop.throwIfAborted();
          expectMessage();
          outage.end();
          this.note(message);
          receive(message);
        }
      } catch (error) {
        if (stop.aborted) return;
        if (REFUSALS.includes(ConnectError.from(error).code)) {
          outage.end();
          throw error;
        }
        outage.begin();
      } finally {
        timers.forEach(clearTimeout);
        stop.removeEventListener("abort", drop);
      }
      if (!connection.signal.aborted) await pause(RETRY_MILLISECONDS);
      drop();
      if (stop.aborted) return;
    }
  }

  private note(message: WatchTableResponse) {
    if (message.restart) [this.history, this.chat] = [[], []];
    for (const { events } of updatesOf(message)) if (events.length) this.history.push(events);
    if (message.chat.length) this.chat = [...this.chat, ...message.chat];
    this.update = message.update ?? this.update;
    this.cursor = message.cursor || this.cursor;
  }
}
