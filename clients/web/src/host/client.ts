// Calls to the host, and what the page does when they get no answer.
import { Code, ConnectError, createClient, type CallOptions, type Interceptor } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { computed, signal } from "@preact/signals";
import { TableService } from "../gen/turnkeeper/v1/table_pb";
import { words } from "../words";

export const SPECTATOR = "spectator";
/** Two heartbeats of a feed, and a little more. */
export const NOTICE_MILLISECONDS = 5000;
export const GIVE_UP_MILLISECONDS = 15_000;
export const RETRY_MILLISECONDS = 700;

const unanswered = signal<object[]>([]);
/** Something is waiting for a host that does not answer. */
export const offline = computed(() => unanswered.value.length > 0);

/** One caller's part in `offline`. */
export class Outage {
  begin() {
    if (!unanswered.peek().includes(this)) unanswered.value = [...unanswered.peek(), this];
  }

  end() {
    if (unanswered.peek().includes(this)) unanswered.value = unanswered.peek().filter((other) => other !== this);
  }
}

const noticeSilence: Interceptor = (next) => async (request) => {
  const outage = new Outage();
  const timer = setTimeout(() => outage.begin(), NOTICE_MILLISECONDS);
  try {
    return await next(request);
  } finally {
    clearTimeout(timer);
    outage.end();
  }
};

export const host = createClient(
  TableService,
  createConnectTransport({
    baseUrl: new URL(".", location.href).href,
    useBinaryFormat: true,
    interceptors: [noticeSilence],
  }),
);

export const bearing = (token: string | undefined): HeadersInit => (token ? { authorization: `Bearer ${token}` } : {});

/** The options of a call that is tried once, and that its user can try again. */
export const once = (signal?: AbortSignal, token?: string): CallOptions => ({
  signal,
  headers: bearing(token),
  timeoutMs: 2 * GIVE_UP_MILLISECONDS,
});

export const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function isUnanswered({ code, cause }: ConnectError) {
  // fetch reports a lost connection as a TypeError.
  return code === Code.Unavailable || code === Code.DeadlineExceeded || cause instanceof TypeError;
}

/** Repeats a call until the host answers it. The call must be one that does nothing a second time. */
export async function insist<T>(call: (options: CallOptions) => Promise<T>, signal: AbortSignal, token?: string) {
  const outage = new Outage();
  try {
    for (;;) {
      try {
        return await call({ signal, headers: bearing(token), timeoutMs: GIVE_UP_MILLISECONDS });
      } catch (error) {
        if (!isUnanswered(ConnectError.from(error))) throw error;
      }
      outage.begin();
      await pause(RETRY_MILLISECONDS);
      signal.throwIfAborted();
    }
  } finally {
    outage.end();
  }
}

/** The refusals that players meet in the ordinary way are put in their language. */
export function messageOf(error: unknown): string {
  if (!(error instanceof ConnectError)) return error instanceof Error ? error.message : String(error);
  const say = words();
  const known: Partial<Record<Code, string>> = {
    [Code.NotFound]: say.noSuchTable,
    [Code.Aborted]: say.tooLate,
    [Code.AlreadyExists]: say.seatTaken,
  };
  return isUnanswered(error) ? say.unreachable : (known[error.code] ?? error.rawMessage);
}
