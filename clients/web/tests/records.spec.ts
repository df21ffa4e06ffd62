import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { DUEL, test } from "./table";

const open = (page: Page, text: string, name = "match.json") =>
  page.getByLabel("Open a record").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });

test("a record is saved, stepped through and played on, and a reload or Back keeps the place", async ({
  table,
  page,
}) => {
  await table.start(DUEL, [], { "Second player": "random" });
  const { record } = await table.play(8);
  const count = record.actions.length;
  const [download] = await Promise.all([page.waitForEvent("download"), table.fromMenu("Save record")]);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Lobby" }).click();

  // As an editor on Windows would save it.
  await open(page, "\uFEFF" + readFileSync(await download.path(), "utf8").replaceAll("\n", "\r\n"));
  const place = page.locator("output");
  await expect(place).toHaveText(`0 / ${count}`);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".stepper")).toContainText("First player drafts");
  await page.keyboard.press("End");
  await expect(place).toHaveText(`${count} / ${count}`);
  await table.button("Previous step").click();
  await page.getByLabel("Seen by").selectOption("second");

  const expectSamePlace = async () => {
    await expect(place).toHaveText(`${count - 1} / ${count}`);
    await expect(page.getByLabel("Seen by")).toHaveValue("second");
  };
  await page.reload();
  await expectSamePlace();
  await table.button("Play on from here").click();
  await table.button("Start").waitFor();
  await page.goBack();
  await expectSamePlace();

  await page.goForward();
  await table.button("On one device").click();
  await table.button("Start").click();
  await table.settle();
  expect((await table.match()).record.actions).toEqual(record.actions.slice(0, -1));
});

test("a place in a finished table's replay has an address that anyone can open", async ({ table, page, guest }) => {
  await table.start(DUEL, [], { "First player": "greedy", "Second player": "random" });
  await page.getByRole("link", { name: "Step through the match" }).click();
  await page.getByLabel("Step", { exact: true }).fill("20");
  const friend = await guest();
  await friend.follow(page.url());
  await expect(friend.page.locator("output")).toHaveText(/^20 \//);
  await expect(friend.page.locator(".stepper")).toContainText("Played by a bot");
});

test("the end of a record names the winner, and says if no digest confirms that", async ({ page, server }) => {
  await page.goto(server.url);
  const actions = [{ seat: "axis", moves: ["resign"] }];
  await open(page, JSON.stringify({ setup: { game: "quartermaster", players: 2 }, seed: "s", actions }));
  await expect(page.locator("output")).toHaveText("0 / 1");
  await page.keyboard.press("End");
  await expect(page.locator(".stepper")).toContainText("Allies");
  await expect(page.getByRole("alert")).toContainText("unconfirmed");
});

test("a bad record is explained, and its text stays text", async ({ page, server }) => {
  const markup = "<img src=x>";
  await page.goto(server.url);
  await open(page, "{", `${markup}.json`);
  await expect(page.getByRole("alert")).toContainText(`${markup}.json is not a match record`);

  await open(
    page,
    JSON.stringify({ setup: { game: "duel" }, seed: "s", actions: [{ seat: "first", moves: [markup] }] }),
  );
  await expect(page.getByRole("alert")).toContainText("not valid after 0 actions");
  await expect(page.getByRole("alert")).toContainText(markup);
  await expect(page.locator("output")).toHaveText("0 / 0");
  await expect(page.locator("img")).toHaveCount(0);
});
