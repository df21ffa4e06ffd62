import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../host/client";
import { words } from "../words";
import { TopBar } from "./TopBar";

export interface Loaded<T> {
  value?: T;
  problem?: string;
  retry: () => void;
}

/** The latest result of a call that is made again whenever `inputs` change. A failure leaves the last value. */
export function useLoaded<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [result, setResult] = useState<{ value?: T; problem?: string }>({});
  const [attempts, setAttempts] = useState(0);
  useEffect(() => {
    const wanted = new AbortController();
    load(wanted.signal).then(
      (value) => wanted.signal.aborted || setResult({ value }),
      (error: unknown) => wanted.signal.aborted || setResult(({ value }) => ({ value, problem: messageOf(error) })),
    );
    return () => wanted.abort();
  }, [...inputs, attempts]);
  return { ...result, retry: () => setAttempts((count) => count + 1) };
}

/** Runs one job at a time for a click. It is dropped when its screen is left, so it cannot take effect on another. */
export function useJob() {
  const running = useRef<AbortController>(undefined);
  const [state, setState] = useState({ busy: false, problem: "" });
  useEffect(() => () => running.current?.abort(), []);
  const run = (job: (signal: AbortSignal) => Promise<void>) => {
    if (running.current) return;
    running.current = new AbortController();
    setState({ busy: true, problem: "" });
    void job(running.current.signal)
      .then(() => "", messageOf)
      .then((problem) => {
        running.current = undefined;
        setState({ busy: false, problem });
      });
  };
  return { ...state, run };
}

export function Problem({ problem, retry, children }: Partial<Loaded<unknown>> & { children?: ComponentChildren }) {
  if (!problem) return null;
  return (
    <p class="problem" role="alert">
      <span>{problem}</span>
      {retry && (
        <button type="button" onClick={retry}>
          {words().retry}
        </button>
      )}
      {children}
    </p>
  );
}

/** Stands in for a screen until all that it needs has come. */
export function Loading({ parts }: { parts: Loaded<unknown>[] }) {
  const failed = parts.filter(({ problem }) => problem);
  return (
    <div class="screen">
      <TopBar title="" />
      <main class="page">
        <Problem problem={failed[0]?.problem} retry={() => failed.forEach(({ retry }) => retry())} />
        {!failed.length && <p role="status">{words().loading}</p>}
      </main>
    </div>
  );
}
