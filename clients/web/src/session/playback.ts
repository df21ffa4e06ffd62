import { batch, signal } from "@preact/signals";
import type { Event, Update } from "../gen/turnkeeper/v1/referee_pb";
import { accountOf } from "../log/account";

/** How long a step stays on show, as a share of the pace. */
function shareOf({ events, outcome }: Update): number {
  const weights = events.map((event) => accountOf(event).weight);
  if (outcome && events.length) return 2.5;
  return weights.includes("deed") ? 1 : weights.includes("detail") ? 0.25 : 0;
}

/** Shows the steps of a match one after another, slowly enough to be followed, however fast they arrive. */
export class Playback {
  readonly update = signal<Update | undefined>(undefined);
  /** The events of each step that has been shown. */
  readonly history = signal<Event[][]>([]);
  /** The events of the step that is having its time on show. */
  readonly playing = signal<Event[]>([]);
  /** More steps are waiting to be shown. */
  readonly behind = signal(false);
  private queue: Update[] = [];
  private timer: number | undefined;

  constructor(private readonly paceMilliseconds: () => number) {}

  add(updates: Update[]) {
    this.queue.push(...updates);
    this.advance(this.paceMilliseconds());
  }

  /** Shows what is waiting at once. */
  skip() {
    batch(() => {
      this.endStep();
      this.advance(0);
    });
  }

  /** Drops what is waiting, and shows a table that was not reached step by step. */
  jump(history: Event[][], update: Update | undefined) {
    this.queue = [];
    batch(() => {
      this.skip();
      this.history.value = [...history];
      this.update.value = update;
    });
  }

  private endStep() {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.playing.peek().length) this.playing.value = [];
  }

  private advance(pace: number) {
    batch(() => {
      for (let next = this.queue[0]; next; next = this.queue[0]) {
        const milliseconds = pace * shareOf(next);
        if (milliseconds && this.timer !== undefined) break;
        this.queue.shift();
        this.update.value = next;
        if (next.events.length) this.history.value = [...this.history.peek(), next.events];
        if (milliseconds) this.linger(next.events, milliseconds);
      }
      this.behind.value = this.queue.length > 0;
    });
  }

  private linger(events: Event[], milliseconds: number) {
    this.playing.value = events;
    this.timer = window.setTimeout(() => {
      batch(() => {
        this.endStep();
        this.add([]);
      });
    }, milliseconds);
  }
}
