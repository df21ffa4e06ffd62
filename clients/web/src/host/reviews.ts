import { Code, ConnectError } from "@connectrpc/connect";
import type { ReviewMatchRequest, ReviewMatchResponse } from "../gen/turnkeeper/v1/table_pb";
import { language } from "../preferences";
import { keyOf } from "../storage/keys";
import { words } from "../words";
import { bearing, host, Outage } from "./client";
import { listen } from "./stream";

/** Passes on a review as it grows, until it is done. The host remembers the work, so a second call goes on with it. */
export async function followReview(
  match: ReviewMatchRequest["match"],
  stop: AbortSignal,
  receive: (message: ReviewMatchResponse) => void,
) {
  const headers = bearing(match.case === "tableId" ? keyOf(match.value)?.token : undefined);
  const open = (signal: AbortSignal) => host.reviewMatch({ match, language: language.peek() }, { signal, headers });
  const outage = new Outage();
  let latest: ReviewMatchResponse | undefined;
  try {
    await listen(open, stop, outage, (message) => receive((latest = message)));
  } catch (error) {
    // Only the host's own refusals have details. Without them, Unavailable is a host that is away.
    const { code, details, rawMessage } = ConnectError.from(error);
    const isTooMuch = code === Code.ResourceExhausted || (code === Code.Unavailable && details.length > 0);
    if (!latest?.done) throw isTooMuch ? new Error(words().reviewRefused(rawMessage), { cause: error }) : error;
  } finally {
    outage.end();
  }
  if (!latest?.done) throw new Error(words().unreachable);
}
