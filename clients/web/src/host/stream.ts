import { Code, ConnectError } from "@connectrpc/connect";
import { GIVE_UP_MILLISECONDS, NOTICE_MILLISECONDS, type Outage } from "./client";

/** Passes on the messages of a stream that has a heartbeat. A silence begins the `outage`, and a long one is an error. */
export async function listen<T>(
  open: (signal: AbortSignal) => AsyncIterable<T>,
  stop: AbortSignal,
  outage: Outage,
  receive: (message: T) => void,
) {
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
    for await (const message of open(connection.signal)) {
      stop.throwIfAborted();
      expectMessage();
      outage.end();
      receive(message);
    }
  } catch (error) {
    const fellSilent = connection.signal.aborted && !stop.aborted;
    throw fellSilent ? new ConnectError("the stream fell silent", Code.DeadlineExceeded) : error;
  } finally {
    timers.forEach(clearTimeout);
    stop.removeEventListener("abort", drop);
    drop();
  }
}
