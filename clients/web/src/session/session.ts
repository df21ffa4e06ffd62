import type { CallOptions } from "@connectrpc/connect";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Update } from "../gen/turnkeeper/v1/referee_pb";
import type { ChatLine, ProposalKind, StandingOrder, Table, WatchTableResponse } from "../gen/turnkeeper/v1/table_pb";
import { bearing, host, insist, messageOf, once, pause, SPECTATOR } from "../host/client";
import { Feed, updatesOf } from "../host/feed";
import { randomText } from "../host/secrets";
import { language, pace, PACE_MILLISECONDS } from "../preferences";
import { keyOf, type Key } from "../storage/keys";
import { words } from "../words";
import { nextSitting, seated, turnTo } from "./handover";
import { Playback } from "./playback";

const POLL_MILLISECONDS = 2000;
/** An answer usually comes sooner, and the table is then drawn once for a move and not twice. */
const SLOW_MOVE_MILLISECONDS = 250;

const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));

/** This tab's stay at one table: what the host has said of it, and the calls that its players can make. */
export class Session {
  readonly tableId;
  readonly table;
  readonly sitting;
  readonly chat = signal<ChatLine[]>([]);
  /** The host's refusal of the latest act. */
  readonly refusal = signal("");
  /** Why the table is no longer being followed. */
  readonly fault = signal("");
  readonly playback = new Playback(() => this.paceMilliseconds());
  /** What an onlooker's record is checked against. */
  readonly firstCommitment;

  readonly viewer = computed(() => this.sitting.value.viewer);
  readonly ownSeat = computed(() => this.table.value.ownSeats.find(({ id }) => id === this.viewer.value));
  /** The viewer's move has been on its way for long enough to say so. */
  readonly sending = computed(() => this.answered.value?.isSlow === true);
  /** The decision that can be answered now. */
  readonly decision = computed(() => {
    const update = this.playback.update.value;
    const isOpen = this.isCurrent.value && !this.playback.behind.value && !this.sending.value;
    return isOpen && update?.viewer === this.viewer.value ? update.decision : undefined;
  });
  /** Says what the screen waits for a person to deal with: a decision's id, an ending or the cover. */
  readonly settled = computed(() => {
    const ending = this.playback.playing.value.length ? undefined : this.playback.update.value?.outcome?.reason;
    return (
      (this.answered.value ? undefined : this.decision.value?.decisionId) ??
      ending ??
      (this.sitting.value.awaited || undefined)
    );
  });
  /** The move that a bot advises for the open decision, and why, if it said so in the present language. */
  readonly hint = computed(() => {
    const { to, move, why, tongue } = this.advice.value;
    return to === this.decision.value?.decisionId ? { move, why: tongue === language.value ? why : "" } : undefined;
  });

  /** The decision that has been answered, until the feed moves on from it. */
  private readonly answered = signal<{ decisionId: string; isSlow: boolean } | undefined>(undefined);
  private readonly advice = signal({ to: "", move: "", why: "", tongue: "" });
  /** What is on show came from the feed that is being followed. */
  private readonly isCurrent = signal(false);
  private readonly attempts = signal(0);
  private readonly feeds = new Map<string, Feed>();
  private readonly stay = new AbortController();
  private secondsAhead = 0;

  static async open(tableId: string, signal: AbortSignal) {
    const key = keyOf(tableId);
    const request = { tableId, viewer: SPECTATOR, language: language.peek() };
    const { table, update, now } = await host.getTable(request, once(signal, key?.token));
    if (!table) throw new Error(words().noSuchTable);
    return new Session(key, table, update, now);
  }

  private constructor(
    readonly key: Key | undefined,
    table: Table,
    /** Has no secrets, so it can lie under the cover until the spectator's feed has a newer one. */
    private readonly publicUpdate: Update | undefined,
    now: number,
  ) {
    this.tableId = table.tableId;
    this.firstCommitment = table.seedCommitment;
    this.table = signal(table);
    this.sitting = signal(nextSitting(seated(SPECTATOR), table, this.covers));
    this.setClock(now);
  }

  get covers() {
    return this.key?.covers ?? true;
  }

  /** The host's time, in seconds. */
  get now() {
    return Date.now() / 1000 + this.secondsAhead;
  }

  /** Follows the table, and gives the way to leave it. Leaving ends the retries of every act. */
  begin() {
    const dispose = effect(() => {
      const following = new AbortController();
      const [viewer, tongue, isHidden] = [this.viewer.value, language.value, hidden.value, this.attempts.value];
      untracked(() => {
        this.fault.value = "";
        // A browser has six connections for a host, so a feed in every tab would leave none for a move.
        const work = isHidden
          ? this.poll(following.signal)
          : this.follow(this.feedOf(viewer, tongue), following.signal);
        work.catch((error: unknown) => following.signal.aborted || (this.fault.value = messageOf(error)));
      });
      return () => following.abort();
    });
    return () => {
      dispose();
      this.stay.abort();
      this.playback.skip();
    };
  }

  followAgain() {
    this.attempts.value++;
  }

  uncover() {
    this.sitting.value = seated(this.sitting.value.awaited);
  }

  /** Turns a shared screen to another of its seats. */
  turnTo(seat: string) {
    this.changeSitting({ ...turnTo(seat, this.sitting.value, this.covers), leaving: "" });
  }

  async play(moves: string[]) {
    const decisionId = this.decision.value?.decisionId;
    if (!decisionId || this.answered.value) return;
    this.playback.skip();
    const answered = (this.answered.value = { decisionId, isSlow: false });
    setTimeout(() => {
      if (this.answered.value === answered) this.answered.value = { decisionId, isSlow: true };
    }, SLOW_MOVE_MILLISECONDS);
    const request = { ...this.at(this.viewer.value), moves, decisionId, requestId: randomText() };
    const reply = await this.act((options) => host.playMove(request, options));
    if (!reply) this.reopen(decisionId);
  }

  async askForHint() {
    const request = { ...this.at(this.viewer.value), language: language.value };
    const reply = await this.act((options) => host.getHint(request, options));
    if (!reply?.advice) return;
    const { move, candidates } = reply.advice;
    const why = candidates.find((candidate) => candidate.move === move)?.why ?? "";
    this.advice.value = { to: reply.decisionId, move, why, tongue: request.language };
  }

  propose(seat: string, kind: ProposalKind) {
    const request = { ...this.at(seat), kind, requestId: randomText() };
    void this.act((options) => host.propose(request, options));
  }

  answer(proposalId: string, agree: boolean) {
    void this.act((options) => host.answerProposal({ tableId: this.tableId, proposalId, agree }, options));
  }

  /** With no `bot`, the seat is handed back. */
  setBot(seat: string, bot: string) {
    void this.act((options) => host.setBot({ ...this.at(seat), bot }, options));
  }

  setOrders(seat: string, orders: Record<string, StandingOrder>) {
    void this.act((options) => host.setOrders({ ...this.at(seat), orders }, options));
  }

  /** It is tried once and fails quietly: by a second try, the window would be another one. */
  extendWindow(seat: string, release = false) {
    host.extendWindow({ ...this.at(seat), release }, { headers: bearing(this.key?.token) }).catch(() => undefined);
  }

  /** Whether the line was stored. */
  async say(text: string) {
    const request = { ...this.at(this.ownSeat.value?.id ?? ""), text, requestId: randomText() };
    return !!(await this.act((options) => host.sendChat(request, options)));
  }

  leave() {
    void this.act((options) => host.leaveTable({ tableId: this.tableId }, options));
  }

  private reopen(decisionId: string) {
    if (this.answered.value?.decisionId === decisionId) this.answered.value = undefined;
  }

  private at(seat: string) {
    return { tableId: this.tableId, seat };
  }

  private async act<T>(call: (options: CallOptions) => Promise<T>): Promise<T | undefined> {
    this.refusal.value = "";
    try {
      return await insist(call, this.stay.signal, this.key?.token);
    } catch (error) {
      this.refusal.value = messageOf(error);
      return undefined;
    }
  }

  private feedOf(viewer: string, tongue: string) {
    const name = `${viewer} ${tongue}`;
    const feed = this.feeds.get(name) ?? new Feed({ tableId: this.tableId, viewer, language: tongue }, this.key?.token);
    this.feeds.set(name, feed);
    return feed;
  }

  private follow(feed: Feed, stop: AbortSignal) {
    this.isCurrent.value = false;
    return feed.follow(stop, (message) => batch(() => this.receive(feed, message)));
  }

  private async poll(stop: AbortSignal) {
    const request = { tables: [{ tableId: this.tableId, token: this.key?.token }] };
    this.playback.skip();
    for (;;) {
      const { tables, now } = await insist((options) => host.listTables(request, options), stop);
      this.setClock(now);
      if (tables[0]) this.setTable(tables[0]);
      await pause(POLL_MILLISECONDS);
      stop.throwIfAborted();
    }
  }

  private receive(feed: Feed, message: WatchTableResponse) {
    const updates = updatesOf(message);
    this.setClock(message.now);
    this.chat.value = feed.chat;
    if (message.restart || feed.update?.decision?.decisionId !== this.answered.value?.decisionId)
      this.answered.value = undefined;
    if (message.restart || !this.isCurrent.value || updates.some(({ view }) => !view)) {
      this.playback.jump(feed.history, feed.update);
    } else {
      this.playback.add(updates);
    }
    this.isCurrent.value = true;
    if (message.table) this.setTable(message.table);
  }

  private setTable(table: Table) {
    batch(() => {
      this.table.value = table;
      this.changeSitting(nextSitting(this.sitting.value, table, this.covers));
      // The window is too short to watch anything in.
      if (this.ownSeat.value?.window?.passes) this.playback.skip();
      const awaited = table.ownSeats.find(({ id }) => id === this.sitting.value.awaited);
      if (awaited?.window?.passes && !awaited.window.extended) this.extendWindow(awaited.id);
    });
  }

  private changeSitting(next: typeof this.sitting.value) {
    batch(() => {
      if (next.viewer === SPECTATOR && this.viewer.value !== SPECTATOR) {
        const { history, update } = this.feedOf(SPECTATOR, language.peek());
        this.playback.jump(history, update ?? this.publicUpdate);
      }
      this.sitting.value = next;
    });
  }

  private setClock(now: number) {
    this.secondsAhead = now - Date.now() / 1000;
  }

  /** Watching the others' moves should cost little of a clock that counts seconds. */
  private paceMilliseconds() {
    const { timeControl, seats } = this.table.peek();
    const isTimed =
      timeControl?.bankSeconds && seats.some(({ id, runsOutAt }) => id === this.viewer.peek() && runsOutAt);
    return Math.min(PACE_MILLISECONDS[pace.peek()], isTimed ? PACE_MILLISECONDS.fast : Infinity);
  }
}
