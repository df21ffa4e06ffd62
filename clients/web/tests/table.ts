import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { test as base, expect, type BrowserContextOptions, type Page } from "@playwright/test";
import { randomUUID } from "node:crypto";
import { MatchRecordSchema, type MatchRecord, type Move } from "../src/gen/turnkeeper/v1/referee_pb";
import type { CreateTableRequestSchema } from "../src/gen/turnkeeper/v1/table_pb";
import type { Key } from "../src/storage/keys";
import { choose, expectOffered } from "./choose";
import { Host, Server } from "./server";

export const DUEL = "7 Wonders Duel";
export const QUARTERMASTER = "Quartermaster General";
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export const verbOf = (move: Move) => move.id.split(":")[0] ?? "";
// Played more sparingly, so that a match is a contest.
const WASTEFUL = ["discard", "reallocate"];

/** A player at the browser table, who checks it against what the host says. */
export class Table {
  /** How often each verb has been played. */
  readonly played = new Map<string, number>();
  private moveCount = 0;

  /** `url` is where this player's browser finds the host. */
  constructor(
    readonly page: Page,
    readonly host: Host,
    readonly url = host.url,
  ) {}

  get id() {
    return /#\/table\/(.+)/.exec(this.page.url())?.[1] ?? "";
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async fromMenu(item: string) {
    await this.button("Menu").click();
    await this.page.getByRole("dialog").getByRole("button", { name: item, exact: true }).click();
  }

  /** Opens a link that another player's browser showed. */
  async follow(link: string) {
    await this.page.goto(this.url + new URL(link).hash);
  }

  /** Fills in the lobby's form. `choices` are its menus by their labels. */
  async fillIn(game: string, expansions: string[], choices: Record<string, string>, seed = "") {
    await this.page.goto(this.url);
    await this.button(game).click();
    await this.page.getByText("More options").click();
    for (const name of expansions) await this.page.getByLabel(name).check();
    for (const [label, value] of Object.entries(choices))
      await this.page.getByLabel(label, { exact: true }).selectOption(value);
    await this.page.getByLabel("Seed").fill(seed);
  }

  async start(game: string, expansions: string[], choices: Record<string, string>, seed = "table") {
    await this.fillIn(game, expansions, choices, seed);
    await this.button("Start").click();
    await this.settle();
  }

  /** Makes a table without the lobby, and sits at it in the seats of `people`, with no cover. */
  async open(request: MessageInitShape<typeof CreateTableRequestSchema>, people: string[]) {
    const { tableId, invite } = await this.host.tables.createTable(request);
    const commitment = (await this.host.tables.getInvitation({ invite })).table?.seedCommitment ?? "";
    const token = randomUUID();
    for (const seat of people) await this.host.tables.joinTable({ invite, seat, token });
    await this.enter(tableId, { token, commitment, invite, salt: "", covers: false });
  }

  async enter(tableId: string, key: Key) {
    if (!this.page.url().startsWith(this.url)) await this.page.goto(this.url);
    const entry = [`turnkeeper.table.${tableId}`, JSON.stringify(key)] as const;
    await this.page.evaluate(([name, text]) => localStorage.setItem(name, text), entry);
    await this.page.goto(`${this.url}#/table/${tableId}`);
    await this.page.locator(`[data-table="${tableId}"], .waiting-room`).waitFor();
  }

  /** Goes on after a record's last action. The random bot plays the seats that are not in `people`. */
  async resume(record: MatchRecord, people?: string[]) {
    const seats =
      (await this.host.tables.describeSetup({ setup: record.setup })).setup?.seats.map(({ id }) => id) ?? [];
    const bots = Object.fromEntries(seats.filter((id) => people && !people.includes(id)).map((id) => [id, "random"]));
    await this.open({ bots, start: { case: "record", value: record } }, people ?? seats);
    await this.settle();
  }

  /** Waits until this player must decide or pass the device, or the match is over. */
  async settle() {
    await this.page.waitForFunction(() => document.querySelector(".screen[data-settled]"));
  }

  /** Takes the device, as the player whom the cover names. */
  async uncover(player: string) {
    await expect(this.page.getByRole("dialog")).toContainText(`Pass the device to ${player}`);
    await this.button("Show my table").click();
    await this.settle();
  }

  async key() {
    const text = await this.page.evaluate((id) => localStorage.getItem(`turnkeeper.table.${id}`), this.id);
    return JSON.parse(text ?? "{}") as Key;
  }

  /** The host's own account of the match, for this player. The record is empty while the host keeps it secret. */
  async match() {
    const [tableId, { tables }] = [this.id, this.host];
    const [text, shown] = await this.page.evaluate(
      (id) => [
        localStorage.getItem(`turnkeeper.table.${id}`),
        document.querySelector<HTMLElement>(".screen")?.dataset.settled,
      ],
      tableId,
    );
    const options = { headers: { authorization: `Bearer ${(JSON.parse(text ?? "{}") as Key).token}` } };
    const { table, update } = await tables.getTable({ tableId }, options);
    const own = table?.ownSeats ?? [];
    const others = await Promise.all(
      own.map(async ({ id }) =>
        id === update?.viewer ? update : (await tables.getTable({ tableId, viewer: id }, options)).update,
      ),
    );
    const updates = others.filter((each) => each !== undefined);
    const asked =
      updates.find(({ decision }) => decision && decision.decisionId === shown) ??
      updates.find(({ decision }) => decision);
    const hasRecord = table?.outcome ?? (table?.casual && own.length);
    const record = hasRecord ? (await tables.getRecord({ tableId }, options)).record : undefined;
    return {
      table,
      record: record ?? create(MatchRecordSchema),
      updates,
      decision: asked?.decision,
      moves: asked?.decision?.moves ?? [],
      outcome: table?.outcome,
      options,
    };
  }

  /** A move with `verb`, or else with the verb that has been played least. */
  pick(moves: Move[], verb = "") {
    const rarity = (move: Move) => (this.played.get(verbOf(move)) ?? 0) * (WASTEFUL.includes(verbOf(move)) ? 8 : 1);
    const least = Math.min(...moves.map(rarity));
    const rarest = moves.filter((move) => (verb ? verbOf(move) === verb : rarity(move) === least));
    const move = rarest[(this.moveCount++ * 7) % rarest.length];
    if (!move) throw new Error("the table waits, but this player has no move");
    this.played.set(verbOf(move), (this.played.get(verbOf(move)) ?? 0) + 1);
    return move;
  }

  async click(move: Move) {
    await choose(this.page, move);
    await this.settle();
  }

  /** Plays up to `most` moves by clicking, at a casual table. Each time, it must send the move that was clicked. */
  async play(most = Infinity, verb = "") {
    let match = await this.match();
    for (let turn = 0; turn < most && !match.outcome; turn++) {
      const { moves, record } = match;
      await expectOffered(this.page, moves);
      const move = this.pick(moves, verb);
      await this.click(move);
      match = await this.match();
      expect(match.record.actions.slice(record.actions.length).find(({ by }) => !by)?.moves[0]).toBe(move.id);
    }
    return match;
  }
}

interface Fixtures {
  table: Table;
  errors: string[];
  /** Gives another person a browser of their own. */
  guest: (options?: BrowserContextOptions & { host?: Host; url?: string }) => Promise<Table>;
  /** A host for this test alone, to stop and start. */
  ownHost: Host;
}

async function prepare(page: Page, errors: string[]) {
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.context().addInitScript(() => {
    try {
      localStorage["turnkeeper.pace"] ??= "instant";
      localStorage["turnkeeper.tips"] ??= "off";
    } catch {
      // A blank page has no storage.
    }
  });
}

/** For a test that makes calls fail, each of which the browser reports as an error. */
export const CALLS_FAIL = { tag: "@calls-fail" };

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const server = new Server(`${project.outputDir}/state-${workerIndex}`);
      await Promise.all([server.start(), server.judge.start()]);
      await use(server);
      await Promise.all([server.stop(), server.judge.stop()]);
    },
    { scope: "worker" },
  ],
  // eslint-disable-next-line no-empty-pattern -- As above.
  ownHost: async ({}, use, { outputDir }) => {
    const host = new Host(outputDir);
    await use(host);
    await host.stop();
  },
  /** The pages' errors and warnings.  */
  errors: [
    async ({ page }, use, { tags }) => {
      const errors: string[] = [];
      await prepare(page, errors);
      await use(errors);
      const isExpected = (error: string) =>
        tags.includes(CALLS_FAIL.tag) && error.startsWith("Failed to load resource");
      expect(errors.filter((error) => !isExpected(error))).toEqual([]);
    },
    { auto: true },
  ],
  table: ({ page, server }, use) => use(new Table(page, server)),
  guest: async ({ browser, server, errors }, use) => {
    const pages: Page[] = [];
    await use(async ({ host = server, url, ...options } = {}) => {
      const page = await (await browser.newContext({ reducedMotion: "reduce", ...options })).newPage();
      pages.push(page);
      await prepare(page, errors);
      return new Table(page, host, url);
    });
    for (const page of pages) await page.context().close();
  },
});
