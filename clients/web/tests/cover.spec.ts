import { expect, type Page } from "@playwright/test";
import { DUEL, QUARTERMASTER, test, type Table } from "./table";

const cover = (page: Page) => page.getByRole("dialog", { name: "Pass the device" });
const shownCards = (page: Page) =>
  page.locator(".hand-card").evaluateAll((cards) => cards.map(({ dataset }) => dataset.thing).sort());

/** Stops the page's clock, so that a busy machine cannot make a quick second press a slow one. */
async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Plays the Axis's opening discards, and stops the clock before the last, which hands the device to the Allies. */
async function handOver(table: Table, lastMove = (): Promise<unknown> => table.play(1)) {
  await table.page.clock.install();
  await table.start(QUARTERMASTER, [], { Allies: "person" });
  await table.uncover("Axis");
  for (let discards = 0; discards < 8; discards++) {
    const { decision, options } = await table.match();
    await table.host.tables.playMove(
      { tableId: table.id, moves: [decision?.defaultMove ?? ""], seat: "axis" },
      options,
    );
  }
  await table.page.locator(`[data-settled="${String((await table.match()).decision?.decisionId)}"]`).waitFor();
  await stopClock(table.page);
  await lastMove();
  await expect(cover(table.page)).toContainText("Allies");
}

async function expectCovered(page: Page) {
  await page.clock.runFor(50);
  await expect(cover(page)).toBeVisible();
  expect(await shownCards(page)).toEqual([]);
}

async function centreOfButton(table: Table) {
  const box = await table.button("Show my table").boundingBox();
  if (!box) throw new Error("the cover has no button");
  return [box.x + box.width / 2, box.y + box.height / 2] as const;
}

test("no hand is on the page while the device is passed", async ({ table, page }) => {
  await table.start(QUARTERMASTER, [], { Allies: "person" });
  for (const [index, team] of ["Axis", "Allies"].entries()) {
    await expect(cover(page)).toContainText(team);
    await page.reload();
    await expect(cover(page)).toContainText(team);
    expect(await shownCards(page)).toEqual([]);
    await table.uncover(team);
    const game = (await table.match()).updates[index]?.view?.game;
    const hand = game?.case === "quartermaster" ? game.value.secrets[0]?.hand : [];
    await expect.poll(() => shownCards(page)).toEqual(hand?.toSorted());
    while (!(await cover(page).count())) await table.play(1);
  }
});

test("no stray or held key lifts the cover, and Tab and Enter do", async ({ table, page }) => {
  await handOver(table, async () => {
    await page.keyboard.press("m");
    await page.keyboard.down("Enter");
  });
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down("Enter");
    await page.clock.runFor(500);
  }
  await page.keyboard.up("Enter");
  // The rhythm of someone who discards card after card.
  for (const key of ["ArrowRight", "Enter", "Enter", "ArrowRight", "Enter", "1", "Space", "Enter"]) {
    await page.clock.runFor(200);
    await page.keyboard.press(key);
    await expectCovered(page);
  }
  await page.clock.runFor(5000);
  for (const key of ["Escape", "Escape", "Escape", "Enter", "Space", "1", "m"]) {
    await page.keyboard.press(key);
    await expectCovered(page);
  }
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator(".hand-card").first()).toHaveAttribute("data-spot", /united_kingdom/);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("no second click, second tap or long press lifts the cover, and a tap after a pause does", async ({
    table,
    page,
  }) => {
    await handOver(table);
    const centre = await centreOfButton(table);
    for (let again = 0; again < 3; again++) {
      await page.mouse.click(...centre);
      await page.clock.runFor(400);
      await page.touchscreen.tap(...centre);
      await page.clock.runFor(400);
      await expectCovered(page);
    }
    await page.mouse.down();
    await page.clock.runFor(3000);
    await page.mouse.up();
    await expectCovered(page);
    await page.clock.runFor(1100);
    await page.touchscreen.tap(...centre);
    await expect(page.locator(".hand-card").first()).toHaveAttribute("data-spot", /united_kingdom/);
  });
});

test("a double click on the cover chooses nothing beneath it, and a held key plays once", async ({ table, page }) => {
  await table.start(DUEL, [], { "Second player": "person" });
  await page.keyboard.press("Escape");
  await expect(cover(page)).toBeVisible();
  await expect(table.button("Show my table")).toBeEnabled();
  const clicks = await page.evaluateHandle(() => {
    const seen: number[] = [];
    document.querySelector(".screen")?.addEventListener("click", ({ detail }: UIEventInit) => seen.push(detail ?? 0));
    return seen;
  });
  await page.mouse.dblclick(...(await centreOfButton(table)));
  await expect(cover(page)).toBeHidden();
  expect(await clicks.jsonValue()).toEqual([]);

  await page.keyboard.press("ArrowRight");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await table.settle();
  await expect(page.locator(".popover.pinned")).toBeVisible();
  expect((await table.match()).record.actions).toEqual([]);
});

test("Back does not bring back the hand that was on show", async ({ table, page, server }) => {
  await table.start(QUARTERMASTER, [], { Allies: "person" });
  await table.button("Show my table").click();
  await expect(page.locator(".hand-card").first()).toBeVisible();
  // Playwright cannot follow a page that the browser kept in memory, so the page reports what it shows.
  const restored = page.waitForRequest(/restored=/);
  await page.evaluate(() =>
    addEventListener("pageshow", () => {
      void fetch(`icon.svg?restored=${document.querySelectorAll(".hand-card").length}`);
    }),
  );
  await page.goto(`${server.url}?again`);
  await page.evaluate(() => history.back());
  expect((await restored).url()).toMatch(/restored=0$/);
});
