import { fromBinary } from "@bufbuild/protobuf";
import { test as base, expect, type Page } from "@playwright/test";
import { pathOf as duelPath } from "../src/duel/paths";
import { MatchRecordSchema, type Move } from "../src/gen/turnkeeper/v1/referee_pb";
import { pathOf as quartermasterPath } from "../src/quartermaster/paths";
import { Server } from "./server";

export const DUEL = "7 Wonders Duel";
export const QUARTERMASTER = "Quartermaster General";

const pathOf = (move: Move) => [...duelPath(move), ...quartermasterPath(move)];
export const verbOf = (move: Move) => move.id.split(":")[0] ?? "";

/** A player at the browser table, who checks it against what the server says. */
export class Table {
  /** How often each verb has been played. */
  readonly played = new Map<string, number>();

  constructor(
    readonly page: Page,
    readonly server: Server,
  ) {}

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** `choices` are the lobby's menus by their labels. */
  async start(game: string, expansions: string[], choices: Record<string, string>, seed = "table") {
    await this.page.goto(this.server.url);
    await this.button(game).click();
    for (const name of expansions) await this.page.getByLabel(name).check();
    for (const [label, value] of Object.entries(choices))
      await this.page.getByLabel(label, { exact: true }).selectOption(value);
    await this.page.getByLabel("Seed").fill(seed);
    await this.button("Start").click();
    await this.settle();
  }

  /** Waits until a person must decide or the match is over. */
  async settle() {
    await this.page.waitForFunction(() => document.querySelector(".screen[aria-busy=false]"));
  }

  /** The stored match, and the server's own account of it. */
  async match() {
    const text = await this.page.evaluate(() => localStorage.getItem("turnkeeper.match") ?? "");
    const saved = JSON.parse(text) as { state: string; record: string; players: Record<string, string> };
    const viewers = Object.keys(saved.players).filter((seat) => saved.players[seat] === "person");
    const { step } = await this.server.referee.observe({
      state: Buffer.from(saved.state, "base64"),
      audience: { viewers },
    });
    return {
      record: fromBinary(MatchRecordSchema, Buffer.from(saved.record, "base64")),
      updates: step?.updates ?? [],
      moves: step?.updates.find(({ decision }) => decision)?.decision?.moves ?? [],
      outcome: step?.outcome,
    };
  }

  async click(move: Move) {
    const [first, second] = pathOf(move);
    const button = this.page.locator(`[data-move="${move.id}"]`);
    for (const spot of [first, second].filter(Boolean)) {
      // Only the top of a covered card shows.
      const position = spot?.startsWith("slot:") ? { x: 12, y: 6 } : undefined;
      await this.page
        .locator(`[data-spot="${String(spot)}"][data-offered]`)
        .first()
        .click({ position });
    }
    if (!first || (await this.page.locator(".popover.pinned").count())) await button.click();
    await this.settle();
  }

  /**
   * Plays up to `most` moves by clicking, with `verb` or else the rarest. Each time, the table must offer exactly the
   * legal moves, and send the one that was clicked.
   */
  async play(most = Infinity, verb = "") {
    let match = await this.match();
    for (let turn = 0; turn < most && !match.outcome; turn++) {
      const { moves, record } = match;
      const offered = await this.page
        .locator("[data-offered], [data-move]")
        .evaluateAll((elements) => elements.map(({ dataset }) => dataset.spot ?? dataset.move));
      expect(new Set(offered)).toEqual(new Set(moves.map((move) => pathOf(move)[0] ?? move.id)));
      const rarity = (move: Move) => (this.played.get(verbOf(move)) ?? 0) * (WASTEFUL.includes(verbOf(move)) ? 8 : 1);
      const rarest = moves.filter((move) =>
        verb ? verbOf(move) === verb : rarity(move) === Math.min(...moves.map(rarity)),
      );
      const move = rarest[(record.actions.length * 7) % rarest.length];
      if (!move) throw new Error("the table waits, but no person has a move");
      this.played.set(verbOf(move), (this.played.get(verbOf(move)) ?? 0) + 1);
      await this.click(move);
      match = await this.match();
      expect(match.record.actions[record.actions.length]?.moves).toEqual([move.id]);
    }
    return match;
  }
}

// Played more sparingly, so that a match is a contest.
const WASTEFUL = ["discard", "reallocate"];

export const test = base.extend<{ table: Table; errors: string[] }, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const server = new Server();
      await server.start(`${project.outputDir}/state-${workerIndex}`);
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  /** The page's errors and warnings. A test that provokes some takes them out. */
  errors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(String(error)));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  table: async ({ page, server }, use) => {
    await page.addInitScript(() => localStorage.setItem("turnkeeper.pace", "instant"));
    await use(new Table(page, server));
  },
});
