import { expect } from "@playwright/test";
import { choose } from "./choose";
import { DUEL, CALLS_FAIL, Table, test } from "./table";

const AGAINST_A_BOT = { "Second player": "random" };

test(
  "a paused host is noticed, and the click made meanwhile is played once",
  CALLS_FAIL,
  async ({ page, ownHost: host }) => {
    await host.start();
    await page.clock.install();
    const table = new Table(page, host);
    await table.start(DUEL, [], AGAINST_A_BOT);
    const move = table.pick((await table.match()).moves);
    let attempts = 0;
    page.on("request", (request) => request.url().endsWith("PlayMove") && attempts++);

    host.signal("SIGSTOP");
    await page.clock.runFor(6000);
    await expect(page.getByRole("alert")).toContainText("not answering");
    await choose(page, move);
    await expect(page.locator(".prompt")).toContainText("Sending your move");
    for (let second = 0; second < 75; second += 5) await page.clock.runFor(5000);
    await expect.poll(() => attempts).toBeGreaterThan(1);
    host.signal("SIGCONT");
    await table.settle();
    await expect(page.getByRole("alert")).toHaveCount(0);
    const { record } = await table.match();
    expect(record.actions.filter(({ by }) => !by).map(({ moves }) => moves)).toEqual([[move.id]]);

    await test.step("Start, pressed during an outage, does not take its player from the match they went back to", async () => {
      const tableId = table.id;
      await page.getByRole("link", { name: "Lobby" }).click();
      const row = page.getByLabel("Your tables").getByRole("link");
      await row.waitFor();
      await expect(table.button("Start")).toBeEnabled();
      host.signal("SIGSTOP");
      const dropped = page.waitForEvent("requestfailed", (request) => request.url().endsWith("CreateTable"));
      await table.button("Start").click();
      await row.click();
      await dropped;
      host.signal("SIGCONT");
      await table.settle();
      expect(table.id).toBe(tableId);
      expect((await table.match()).record).toEqual(record);
    });
  },
);

test("a move whose answer is lost is not played again", CALLS_FAIL, async ({ table, page }) => {
  await table.start(DUEL, [], AGAINST_A_BOT);
  await page.route(/PlayMove/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const retried = page.waitForResponse(/PlayMove/);
  await table.play(1);
  expect((await retried).ok()).toBe(true);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await table.match()).record.actions.filter(({ by }) => !by)).toHaveLength(1);
});

test("Start in an older tab erases nothing, and two tabs follow one match", async ({ table, context, server }) => {
  const older = new Table(await context.newPage(), server);
  await older.fillIn(DUEL, [], AGAINST_A_BOT);
  await table.start(DUEL, ["Agora"], AGAINST_A_BOT);
  await older.button("Start").click();
  await older.settle();
  await older.page.getByRole("link", { name: "Lobby" }).click();
  const rows = older.page.getByLabel("Your tables").getByRole("link");
  await expect(rows).toHaveCount(2);
  await rows.filter({ hasText: "Agora" }).click();
  await older.settle();
  await older.play(1);
  await expect(table.page.locator(".log")).toContainText("You draft");
});

test("every load that fails offers a retry", CALLS_FAIL, async ({ table, page, server }) => {
  await table.start(DUEL, [], AGAINST_A_BOT);
  const [tableId, { invite }] = [table.id, await table.key()];
  for (const [address, method, sign] of [
    ["", "GetGames", ".start"],
    ["", "DescribeSetup", ".start"],
    ["", "ListTables", ".own-tables a"],
    [`join/${invite}`, "GetInvitation", "[data-settled]"],
    [`table/${tableId}`, "GetTable", "[data-settled]"],
    [`table/${tableId}`, "DescribeSetup", "[data-settled]"],
    [`replay/${tableId}`, "GetRecord", ".stepper"],
    [`replay/${tableId}`, "ReplayRecord", ".stepper"],
    [`play-on/${tableId}/0`, "GetGames", ".start"],
  ] as const) {
    await page.goto("about:blank");
    await page.route(`**/${method}`, (route) => route.abort(), { times: 1 });
    await page.goto(`${server.url}#/${address}`);
    await table.button("Try again").click();
    await expect(page.locator(sign), `${method} at ${address}`).toBeVisible();
  }
  await page.goto(`${server.url}#/table/none`);
  await expect(page.getByRole("alert")).toContainText("no such table");
});

test("a browser whose storage is blocked can play, and is warned", async ({ table, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await table.start(DUEL, [], AGAINST_A_BOT);
  await expect(page.getByText("storage is blocked")).toBeVisible();
  await page.getByRole("link", { name: "Lobby" }).click();
  await page.getByLabel("Your tables").getByRole("link").click();
  await table.settle();
});
