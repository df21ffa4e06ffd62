// What the table tells of the others' moves, and what it teaches.
import { expect } from "@playwright/test";
import { DUEL, QUARTERMASTER, test, type Table } from "./table";

/** From now on the others' moves are played out, and each stays until the page's clock is moved on. */
async function slowDown(table: Table) {
  await table.button("Menu").click();
  await table.page.getByLabel("Speed of others' moves").selectOption("slow");
  await table.page.keyboard.press("Escape");
  await table.page.clock.pauseAt((await table.page.evaluate(() => Date.now())) + 10_000);
}

test("the bot's moves are played out one by one, are named, and can be skipped", async ({ table, page }) => {
  await page.clock.install();
  await table.start(DUEL, [], { "Second player": "random" });
  await slowDown(table);
  const [lastMove, deeds] = [page.locator(".prompt .last-move"), page.locator(".log .deed")];
  const { moves, options } = await table.match();
  await table.host.tables.playMove({ tableId: table.id, moves: [table.pick(moves).id] }, options);
  // By now the bot has drafted twice.
  await expect.poll(async () => (await table.match()).record.actions.length).toBeGreaterThan(2);
  await table.button("Skip").waitFor();
  await page.clock.runFor(2000);
  await expect(lastMove).toContainText("You draft ");
  await expect(deeds).toHaveCount(1);
  await page.clock.runFor(300);
  await expect(lastMove).toContainText("Bot drafts ");
  await expect(deeds).toHaveCount(2);
  await expect(page.locator("[data-settled]")).toHaveCount(0);

  await table.button("Skip").click();
  await table.settle();

  await expect(lastMove).toContainText("Bot drafts ");
  await expect(page.locator(".log .news").first()).toContainText("Bot drafts");
});

test("the winning move is shown before the score sheet, which leads with how the match was won", async ({
  table,
  page,
  server,
}) => {
  await table.open(
    { setup: { game: "duel" }, start: { case: "seed", value: "end" }, bots: { first: "greedy", second: "random" } },
    [],
  );
  await table.settle();
  const { record } = await table.match();
  const { outcome } = await server.referee.verifyMatch({ record });
  const last = record.actions.pop();
  await page.clock.install();
  await table.resume({ ...record, digest: "" });
  await slowDown(table);
  await server.tables.playMove({ tableId: table.id, moves: last?.moves }, (await table.match()).options);
  await expect(page.locator(".prompt .last-move")).toContainText(/builds|discards/);
  await expect(page.locator(".prompt")).toContainText("Victory");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.clock.runFor(6000);
  await expect(page.getByRole("dialog").getByRole("heading")).toContainText(
    new RegExp(`Victory for \\w+ player: ${outcome?.reason.slice(0, 5) ?? ""}`),
  );
});

test("the log merges repeats, leaves passes out, keeps its place, and lets cards be read", async ({ table, page }) => {
  await table.start(QUARTERMASTER, [], { Allies: "random" });
  await table.play(24);
  const log = page.locator(".log");
  await expect(log).toContainText("Germany discards 3 cards from its hand: ");
  await expect(log.getByText("The United Kingdom discards 3 cards from its hand", { exact: true })).toHaveCount(1);
  await expect(log).not.toContainText("does not react");
  const colours = await log.locator(".heading").evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  expect(new Set(colours).size).toBeGreaterThan(1);

  const fromEnd = () => log.evaluate((list) => list.scrollHeight - list.scrollTop - list.clientHeight);
  await expect.poll(fromEnd).toBeLessThan(2);
  await log.evaluate((list) => list.scrollTo(0, 0));
  await table.button("↓ Latest").waitFor();
  await table.play(4);
  expect(await log.evaluate(({ scrollTop }) => scrollTop)).toBe(0);

  const mention = log.locator(".mention").first();
  await mention.click();
  await expect(page.getByRole("heading", { name: await mention.innerText() })).toBeVisible();
});

test("Help teaches the game and finds a card, and a tip is shown once", async ({ table, page, server }) => {
  await page.addInitScript(() => localStorage.setItem("turnkeeper.tips", "on"));
  const { guide } = await server.referee.getCatalog({ setup: { game: "duel", expansions: ["agora"] } });
  await table.start(DUEL, ["Agora"], { "Second player": "random" });
  const text = await page.getByRole("note").locator("p").innerText();
  const topic = guide?.topics.find(({ id }) => id === guide.tips.find((tip) => tip.text === text)?.topic);
  await table.button("More").click();
  const help = page.getByRole("dialog");
  await expect(help.getByText(topic?.paragraphs[0] ?? "no such topic")).toBeVisible();
  await expect(help.locator("summary")).toContainText(guide?.topics.map(({ title }) => title) ?? []);

  await table.button("Cards").click();
  await help.getByRole("searchbox").fill("LUMBER yard");
  await expect(help.getByRole("listitem")).toHaveText([/Lumber Yard.*Produces 1 wood/]);

  await page.reload();
  await table.settle();
  await expect(page.getByText(text)).toHaveCount(0);
});
