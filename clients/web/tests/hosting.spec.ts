import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { PYTHON, Server } from "./server";
import { DUEL, QUARTERMASTER, Table, test } from "./table";

test("both games are played by keyboard alone", async ({ table, page }) => {
  for (const [game, bot] of [
    [DUEL, "Second player"],
    [QUARTERMASTER, "Allies"],
  ] as const) {
    await table.start(game, [], { [bot]: "random" });
    for (let turn = 0; turn < 14; turn++) {
      const before = (await table.match()).record.actions.length;
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
      if (await page.locator(".popover.pinned").count()) await page.keyboard.press(turn % 2 ? "1" : "Enter");
      await table.settle();
      expect((await table.match()).record.actions.length).toBeGreaterThan(before);
    }
    await page.keyboard.press("m");
    const { moves } = await table.match();
    await expect(page.locator("dialog [data-move]")).toContainText(moves.map(({ label }) => label));
    await page.evaluate(() => localStorage.removeItem("turnkeeper.match"));
  }
});

test("a hint marks a legal move", async ({ table, page }) => {
  await table.start(DUEL, [], { "Second player": "random" });
  await page.keyboard.press("h");
  await page.locator("[data-hinted]").click();
  const label = (await page.locator(".hint").innerText()).replace("Hint: ", "");
  await expect(page.locator(".popover [data-hinted]")).toContainText(label);
});

test("a move is taken back only while that is fair", async ({ table, page }) => {
  await table.start(QUARTERMASTER, [], { Allies: "random" });
  await expect(table.button("Undo")).toBeDisabled();
  const before = await table.match();
  const hand = await page.locator(".hand").innerText();
  await table.play(1);
  await table.button("Undo").click();
  await table.settle();
  expect(await table.match()).toEqual(before);
  expect(await page.locator(".hand").innerText()).toBe(hand);

  await page.evaluate(() => localStorage.removeItem("turnkeeper.match"));
  await table.start(DUEL, [], { "Second player": "random" });
  // The bot's picks finish the first group of wonders, and the next group is shown.
  await table.play(1);
  await expect(page.locator(".city .wonder")).toHaveCount(5);
  await expect(table.button("Undo")).toBeDisabled();
});

test("a reload, a restart and even a lost seal key lose nothing", async ({ page, errors }, { outputDir }) => {
  const server = new Server();
  await server.start(outputDir);
  try {
    const table = new Table(page, server);
    await table.start(DUEL, ["Agora", "Pantheon"], { "Second player": "random" });
    await page.getByLabel("Bot speed").selectOption("instant");
    const { moves, record } = await table.play(8);
    const drawn = () => page.locator("main").innerText();
    const before = await drawn();
    await page.reload();
    await expect.poll(drawn).toBe(before);

    await server.stop();
    await page.keyboard.press("m");
    await page.keyboard.press("1");
    await expect(page.getByRole("alert")).toContainText("not answering");
    await server.start(outputDir);
    await table.settle();
    expect((await table.match()).record.actions[record.actions.length]?.moves).toEqual([moves[0]?.id]);

    const later = await drawn();
    await server.stop();
    await server.start(`${outputDir}/other-keys`);
    await page.reload();
    await expect.poll(drawn).toBe(later);
    await table.play(2);
    expect(errors.splice(0).filter((error) => !error.startsWith("Failed to load resource"))).toEqual([]);
  } finally {
    await server.stop();
  }
});

test("a match that release 0.1.0 stored goes on, and its last move can be undone", async ({
  table,
  page,
  server,
  errors,
}) => {
  await page.goto(server.url);
  const stored = readFileSync("tests/stored-match.txt", "utf8");
  await page.evaluate((text) => localStorage.setItem("turnkeeper.match", text), stored);
  await page.reload();
  await table.button("Show my table").click();
  const { actions } = (await table.match()).record;
  expect(actions).toHaveLength(3);
  await table.button("Undo").click();
  await table.settle();
  expect((await table.match()).record.actions).toEqual(actions.slice(0, -1));
  await table.play(2);
  // This server lacks the seal key, so it refused the stored states and dealt the record again.
  expect(errors.splice(0).filter((error) => !error.includes("400"))).toEqual([]);
});

test("a second tab takes the match over", async ({ table, context, server }) => {
  await table.start(DUEL, [], { "Second player": "random" });
  const other = new Table(await context.newPage(), server);
  await other.page.goto(server.url);
  await other.settle();
  await other.play(1);
  await expect(table.button("Continue your match")).toBeVisible();
});

test("the table asks for an API key if the server needs one, and sends it in the clear only if told to", async ({
  page,
  errors,
}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const file = `${outputDir}/api-keys.json`;
  const key = execFileSync(PYTHON, ["-m", "turnkeeper", "api-keys", "new", file, "--tenant", "club"], {
    encoding: "utf8",
  });
  const server = new Server();
  await server.start(outputDir, "--api-keys", file);
  try {
    await page.goto(server.url);
    await page.getByRole("dialog").locator("input").fill(key.trim());
    await page.keyboard.press("Enter");
    await expect(page.getByRole("button", { name: "Start" })).toBeVisible();

    await page.goto(server.url.replace("127.0.0.1", "club.test"));
    await page.getByRole("dialog").getByLabel("API key").fill(key.trim());
    const next = page.waitForResponse(/ListGames/);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    expect((await next).request().headers()).not.toHaveProperty("authorization");
    await page.getByRole("dialog").getByLabel("API key").fill(key.trim());
    await page.getByLabel("Send the key in the clear").check();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("button", { name: "Start" })).toBeVisible();
    expect(errors.splice(0).filter((error) => !error.includes("401"))).toEqual([]);
  } finally {
    await server.stop();
  }
});

test("the table, the cards and the log so far turn Japanese", async ({ table, page }) => {
  await table.start(DUEL, ["Agora"], { "Second player": "random" });
  await table.play(8);
  const lines = await page.locator(".log p").count();
  await page.getByLabel("Language").selectOption("ja");
  await expect(page.locator("main")).not.toContainText(/[a-z]{3}/);
  await expect(page.locator(".log p")).toHaveCount(lines);
  await table.button("投了").click();
  await page.getByRole("dialog").getByRole("button", { name: "投了" }).click();
  await expect(page.locator(".score-sheet")).not.toContainText(/[a-z]{3}/);
});
