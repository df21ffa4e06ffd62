import { create } from "@bufbuild/protobuf";
import { batch, computed, signal } from "@preact/signals";
import { ActionSchema, type Decision, type Step } from "../gen/turnkeeper/v1/referee_pb";
import { language, pace } from "../preferences";
import { entryOf, type LogEntry } from "./log";
import { replay, SPECTATOR, stateAfter } from "./records";
import { messageOf, pause, referee } from "./referee";
import { PERSON, store, type SavedMatch } from "./storage";

const THINKING_MILLISECONDS = 700;
const PAUSE_MILLISECONDS = { slow: 1400, normal: 500, instant: 0 };
const MOST_CHECKPOINTS = 30;

const declines = (move: string) => move === "pass" || move === "done";

/** Hosts one match: keeps its state and record, plays the bots, and shows each person only their own update. */
export class Match {
  readonly saved;
  readonly step = signal<Step | undefined>(undefined);
  /** Whose table is on show. The spectator's while the device is being passed. */
  readonly viewer = signal(SPECTATOR);
  /** The person who should take the device. */
  readonly awaited = signal("");
  readonly hint = signal("");
  readonly problem = signal("");
  /** The move of a person or a bot is on its way. */
  readonly busy = signal(true);
  readonly update = computed(() => this.step.value?.updates.find(({ viewer }) => viewer === this.viewer.value));
  /** The decision that is put to the viewer. It stays on show until the answer to their move arrives. */
  readonly decision = signal<Decision | undefined>(undefined);
  readonly log = computed(() => this.logs.value.get(this.viewer.value) ?? []);

  private readonly logs = signal(new Map<string, LogEntry[]>());
  private readonly people: string[];
  /** Passing for people would tell an opponent at the same screen that they held nothing. */
  private readonly passesForPeople: boolean;
  /** The viewers whose logs reach back to the deal. */
  private filled = new Set<string>();
  private work = new AbortController();

  constructor(saved: SavedMatch) {
    const people = saved.record.setup?.seats.filter((seat) => saved.players[seat.id] === PERSON) ?? [];
    this.saved = signal(saved);
    this.people = people.map((seat) => seat.id);
    this.passesForPeople = new Set(people.map((seat) => seat.team)).size === 1;
    if (people.length === 1 || !saved.covers) this.viewer.value = this.people[0] ?? SPECTATOR;
  }

  /** Shows the match as it stands, in the current language, and carries on with it. */
  open() {
    this.logs.value = new Map();
    this.filled = new Set();
    this.run((stop) => this.observe(this.saved.value, stop));
  }

  close() {
    this.work.abort();
  }

  play(moves: string[]) {
    if (this.busy.value) return;
    const { state, record, checkpoints } = this.saved.value;
    const checkpoint = { state, actions: record.actions.length };
    this.run((stop) => this.apply(this.viewer.value, moves, stop, [...checkpoints, checkpoint]));
  }

  resign() {
    this.run((stop) => this.apply(this.viewer.value, ["resign"], stop, []));
  }

  undo() {
    const { record, checkpoints, ...rest } = this.saved.value;
    const last = checkpoints.at(-1);
    if (!last) return;
    const earlier = { ...record, actions: record.actions.slice(0, last.actions), digest: "" };
    const saved = { ...rest, state: last.state, record: earlier, checkpoints: checkpoints.slice(0, -1) };
    this.run((stop) => this.observe(saved, stop));
  }

  async askForHint() {
    const step = this.step.value;
    try {
      const move = await this.suggest(this.viewer.value, "search");
      if (step === this.step.value) this.hint.value = move;
    } catch (error) {
      this.problem.value = messageOf(error);
    }
  }

  uncover() {
    batch(() => {
      this.viewer.value = this.awaited.value;
      this.decision.value = this.decisionOf(this.awaited.value);
      this.awaited.value = "";
    });
    void this.fillLog();
  }

  /** Drops whatever is under way, does a job, and goes on until a person must decide. */
  private run(job: (stop: AbortSignal) => Promise<void>) {
    this.work.abort();
    const { signal: stop } = (this.work = new AbortController());
    this.busy.value = true;
    this.problem.value = "";
    job(stop)
      .then(() => this.advance(stop))
      .catch((error: unknown) => {
        if (!stop.aborted) this.problem.value = messageOf(error);
      });
  }

  private async advance(stop: AbortSignal) {
    for (;;) {
      stop.throwIfAborted();
      const waiting = this.step.value?.waitingFor ?? [];
      const seat = [this.viewer.value, ...this.people, ...waiting].find((id) => waiting.includes(id));
      if (seat === undefined) break;
      const decision = this.decisionOf(seat);
      if (!decision) {
        const move = await this.suggest(seat, this.saved.value.players[seat]);
        await this.apply(seat, [move], stop);
        await this.pauseAfter(move);
      } else if (this.passesForPeople && decision.moves.every(({ id }) => declines(id))) {
        await this.apply(seat, [decision.defaultMove], stop);
      } else {
        this.handTo(seat);
        break;
      }
    }
    this.busy.value = false;
  }

  private async pauseAfter(move: string) {
    const botIsNext = this.step.value?.waitingFor.some((seat) => (this.decisionOf(seat)?.moves.length ?? 0) < 2);
    const milliseconds = PAUSE_MILLISECONDS[pace.value];
    if (milliseconds && botIsNext && !declines(move)) await pause(milliseconds);
  }

  private handTo(seat: string) {
    const passing = seat !== this.viewer.value && this.saved.value.covers;
    batch(() => {
      this.awaited.value = passing ? seat : "";
      this.viewer.value = passing ? SPECTATOR : seat;
      this.decision.value = passing ? undefined : this.decisionOf(seat);
    });
    void this.fillLog();
  }

  private decisionOf(seat: string): Decision | undefined {
    return this.step.value?.updates.find(({ viewer }) => viewer === seat)?.decision;
  }

  private get audience() {
    return { viewers: this.people.length === 1 ? this.people : [...this.people, SPECTATOR], language: language.peek() };
  }

  private async suggest(seat: string, bot?: string) {
    const { state, record } = this.saved.value;
    const seed = `bot ${record.actions.length} ${record.seed}`;
    return (await referee.suggestMove({ state, seat, bot, seed, milliseconds: THINKING_MILLISECONDS })).move;
  }

  private async apply(seat: string, moves: string[], stop: AbortSignal, checkpoints = this.saved.value.checkpoints) {
    const { state, record } = this.saved.value;
    const action = create(ActionSchema, { seat, moves });
    const { step } = await referee.apply({ state, action, audience: this.audience });
    stop.throwIfAborted();
    if (!step) return;
    const actions = [...record.actions, action];
    this.show(step, {
      ...this.saved.value,
      record: { ...record, actions, digest: step.outcome?.digest ?? "" },
      checkpoints: step.undoIsFair && !step.outcome ? checkpoints.slice(-MOST_CHECKPOINTS) : [],
    });
  }

  private async observe(saved: SavedMatch, stop: AbortSignal) {
    const observe = (state: Uint8Array) => referee.observe({ state, audience: this.audience });
    // A server with other seal keys refuses the state, but can deal the record again.
    const { step } = await observe(saved.state).catch(async () => observe(await stateAfter(saved.record)));
    stop.throwIfAborted();
    if (step) this.show(step, saved);
    void this.fillLog();
  }

  private show(step: Step, saved: SavedMatch) {
    const count = saved.record.actions.length;
    const logs = step.updates.map(({ viewer }) => {
      const kept = (this.logs.value.get(viewer) ?? []).filter((entry) => entry.actions <= count);
      const entry = entryOf(step, viewer, count);
      return [viewer, entry.lines.length ? [...kept, entry] : kept] as const;
    });
    batch(() => {
      this.saved.value = { ...saved, state: step.state };
      this.step.value = step;
      this.logs.value = new Map(logs);
      this.hint.value = "";
      this.decision.value = undefined;
    });
    store(this.saved.value);
  }

  /** Fills in the viewer's log from the record, for the actions played before this page saw the match. */
  private async fillLog() {
    const { filled } = this;
    const viewer = this.viewer.value;
    if (filled.has(viewer)) return;
    filled.add(viewer);
    const { record } = this.saved.value;
    try {
      const { steps } = await replay(record, viewer);
      if (filled !== this.filled) return;
      // An undo may have taken back some of those actions meanwhile.
      const now = this.saved.value.record.actions;
      const past = steps.filter((_, count) => now[count - 1] === record.actions[count - 1]);
      const since = (this.logs.value.get(viewer) ?? []).filter((entry) => entry.actions >= past.length);
      const entries = [...past.map((step, count) => entryOf(step, viewer, count)), ...since];
      this.logs.value = new Map(this.logs.value).set(viewer, entries);
    } catch (error) {
      this.problem.value = messageOf(error);
    }
  }
}
