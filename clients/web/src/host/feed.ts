import { Code, ConnectError } from "@connectrpc/connect";
import type { Event, Update } from "../gen/turnkeeper/v1/referee_pb";
import type { ChatLine, WatchTableResponse } from "../gen/turnkeeper/v1/table_pb";
import { bearing, host, Outage, pause, RETRY_MILLISECONDS } from "./client";
import { listen } from "./stream";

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
    const open = (signal: AbortSignal) =>
      host.watchTable({ ...this.request, cursor: this.cursor }, { signal, headers: bearing(this.token) });
    for (;;) {
      let hasWaited = false; // A stream that fell silent, as in a phone's sleep, is opened again at once.
      try {
        await listen(open, stop, outage, (message) => {
          this.note(message);
          receive(message);
        });
      } catch (error) {
        if (stop.aborted) return;
        const { code } = ConnectError.from(error);
        if (REFUSALS.includes(code)) {
          outage.end();
          throw error;
        }
        outage.begin();
        hasWaited = code === Code.DeadlineExceeded;
      }
      if (!hasWaited) await pause(RETRY_MILLISECONDS);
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
