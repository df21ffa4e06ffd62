import { useEffect, useState } from "preact/hooks";
import type { ReviewMatchRequest, ReviewMatchResponse } from "../gen/turnkeeper/v1/table_pb";
import { messageOf } from "../host/client";
import { followReview } from "../host/reviews";

/** The host's work on a review. It goes on while the screen is open, and what it has found outlasts a stop. */
export function useWork(match: ReviewMatchRequest["match"], inputs: unknown[]) {
  const [latest, setLatest] = useState<ReviewMatchResponse>();
  const [problem, setProblem] = useState("");
  const [attempt, setAttempt] = useState({ isCancelled: false });
  useEffect(() => {
    setProblem("");
    if (attempt.isCancelled) return;
    const wanted = new AbortController();
    followReview(match, wanted.signal, setLatest).catch(
      (error: unknown) => wanted.signal.aborted || setProblem(messageOf(error)),
    );
    return () => wanted.abort();
  }, [...inputs, attempt]);
  return {
    latest,
    problem,
    isCancelled: attempt.isCancelled,
    cancel: () => setAttempt({ isCancelled: true }),
    retry: () => setAttempt({ isCancelled: false }),
  };
}

export type Work = ReturnType<typeof useWork>;
