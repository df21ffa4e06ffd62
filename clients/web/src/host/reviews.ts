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
    const isBusy = ConnectError.from(error).code === Code.ResourceExhausted;
    if (!latest?.done) throw isBusy ? new Error(words().tooManyReviews, { cause: error }) : error;
  } finally {
    outage.end();
  }
  if (!latest?.done) throw new Error(words().unreachable);
}
