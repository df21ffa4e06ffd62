// Tables at which one browser holds every person's seat.
import { fromBinary } from "@bufbuild/protobuf";
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { MatchRecordSchema } from "../src/gen/turnkeeper/v1/referee_pb";
import { DUEL, QUARTERMASTER, test } from "./table";

test("a hint names a legal move, and says why", async ({ table, page }) => {
  await table.start(DUEL, [], { "Second player": "random" });
  await page.keyboard.press("h");
  const label = (await page.locator(".prompt .hint b").innerText()).replace("Hint: ", "");
  expect((await table.match()).moves.map((move) => move.label)).toContain(label);
  await expect(page.locator("[data-hinted]").first()).toBeVisible();
  await expect(page.locator(".prompt .why")).toHaveText(/^[A-Z].+\.$/);
});

test("a first visit is offered the gentlest level, and a later one the level last played", async ({ table, page }) => {
  const chosen = page.getByLabel("Second player", { exact: true }).locator(":checked");
  await page.goto(table.url);
  await expect(chosen).toHaveText("Bot (very easy)");
  await table.start(DUEL, [], { "Second player": "Bot (medium)" });
  expect((await table.match()).table?.seats[1]?.bot).toBe("level3");
  await expect(page.locator(".players")).toContainText("medium");
  await page.getByRole("link", { name: "Lobby" }).click();
  await page.reload();
  await expect(chosen).toHaveText("Bot (medium)");
});

test("a move is taken back only while that is fair", async ({ table, page }) => {
  await table.start(DUEL, [], { "Second player": "random" });
  await expect(table.button("Undo")).toBeDisabled();
  // The bot's picks finish the first group of wonders, and the next group is shown.
  await table.play(1);
  await expect(page.locator(".log")).toContainText(/Bot drafts.*on offer/);
  await expect(table.button("Undo")).toBeDisabled();

  await table.start(QUARTERMASTER, [], { Allies: "random" });
  const before = await table.match();
  await table.play(1);
  await table.button("Undo").click();
  await expect(table.button("Undo")).toBeDisabled();
  expect((await table.match()).moves).toEqual(before.moves);
});

test("on a shared screen you can undo your move, and your opponent cannot", async ({ table, page }) => {
  await table.fillIn(DUEL, [], { "Second player": "person" });
  await page.getByLabel("Name (First player)").fill("Ann");
  await page.getByLabel("Name (Second player)").fill("Ben");
  await table.button("Start").click();
  await table.uncover("Ann");
  await table.play(1);
  await table.button("Undo (Ann)").last().click();
  await table.uncover("Ann");
  expect((await table.match()).record.actions).toEqual([]);

  await table.play(1);
  await table.uncover("Ben");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await page.keyboard.press("u");
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("Ben");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveCount(1);
  expect((await table.match()).record.actions).toHaveLength(1);
});

test("the last secret discard is undone from the cover, which then asks for the same player", async ({
  table,
  page,
}) => {
  await table.start(QUARTERMASTER, [], { Allies: "person" });
  await table.uncover("Axis");
  while (!(await page.getByRole("dialog").count())) await table.play(1);
  const { record } = await table.match();
  await page.getByRole("dialog").getByRole("button", { name: "Undo (Axis)" }).click();
  await table.uncover("Axis");
  expect((await table.match()).record.actions).toEqual(record.actions.slice(0, -1));
});

test("the Resign dialog stays with the side that opened it", async ({ table, page }) => {
  await table.open({ setup: { game: "duel" } }, ["first", "second"]);
  await table.settle();
  await table.fromMenu("Resign");
  const { moves, options } = await table.match();
  await table.host.tables.playMove({ tableId: table.id, moves: [table.pick(moves).id] }, options);
  await expect(page.locator(".log")).toContainText("First player drafts");
  await expect(page.getByRole("dialog")).toContainText("Resign as First player?");
  await table.button("Resign").click();
  await expect(page.getByRole("dialog")).toContainText("Victory for Second player");
});

test("a match that release 0.1.0 stored is offered, and goes on", async ({ table, page, server }) => {
  for (const [file, people] of [
    ["stored-match.txt", 2],
    ["stored-duel.txt", 1],
  ] as const) {
    const stored = readFileSync(`tests/${file}`, "utf8");
    await page.goto(server.url);
    await page.evaluate((text) => {
      localStorage.clear();
      localStorage.setItem("turnkeeper.match", text);
    }, stored);
    await page.reload();
    await table.button("Continue your match").click();
    await (people > 1 ? table.uncover("Axis") : table.settle());
    const { record, updates } = await table.match();
    const bytes = Buffer.from((JSON.parse(stored) as { record: string }).record, "base64");
    const { seed, actions } = fromBinary(MatchRecordSchema, bytes);
    expect(record).toMatchObject({ seed, actions: actions.map(({ seat, moves }) => ({ seat, moves })) });
    expect(updates).toHaveLength(people);
    await table.play(2);

    await page.getByRole("link", { name: "Lobby" }).last().click();
    await expect(page.getByLabel("Your tables").getByRole("link")).toHaveCount(1);
    await expect(table.button("Continue your match")).toHaveCount(0);
    expect(await page.evaluate(() => localStorage.getItem("turnkeeper.match"))).toBe(stored);
  }
});

test("the table, the cards and the log so far turn Japanese", async ({ table, page }) => {
  await table.start(DUEL, ["Agora"], { "Second player": "random" });
  await table.play(8);
  const lines = await page.locator(".log p").count();
  await table.button("Menu").click();
  await page.getByLabel("Language").selectOption("ja");
  await expect(page.locator(".frame")).not.toContainText(/[a-z]{3}/);
  await expect(page.locator(".log p")).toHaveCount(lines);
  await table.button("投了").click();
  await table.button("投了").click();
  await expect(page.locator(".score-sheet")).not.toContainText(/[a-z]{3}/);
});
