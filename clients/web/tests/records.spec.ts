import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { DUEL, test } from "./table";

const open = (page: Page, text: string, name = "match.json") =>
  page.getByLabel("Open a record").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });

test("a record is saved, stepped through and played on", async ({ table, page }) => {
  await table.start(DUEL, [], { "Second player": "random" });
  const { record } = await table.play(8);
  const count = record.actions.length;
  const cities = await page.locator(".city").allInnerTexts();
  const [download] = await Promise.all([page.waitForEvent("download"), table.button("Save record").click()]);
  await table.button("‹ Games").click();

  // As an editor on Windows would save it.
  await open(page, "\uFEFF" + readFileSync(await download.path(), "utf8").replaceAll("\n", "\r\n"));
  await expect(page.locator(".draft .wonder")).toHaveCount(4);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".draft .wonder")).toHaveCount(3);
  await page.keyboard.press("End");
  await expect(page.locator("output")).toHaveText(`${count} / ${count}`);
  expect(await page.locator(".city").allInnerTexts()).toEqual(cities);

  await table.button("Previous step").click();
  await table.button("Play on from here").click();
  await page.getByLabel("Second player").selectOption("person");
  await table.button("Start").click();
  await table.settle();
  expect((await table.match()).record.actions).toEqual(record.actions.slice(0, -1));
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
  await expect(page.locator(".draft .wonder")).toHaveCount(4);
  await expect(page.locator("img")).toHaveCount(0);
});
