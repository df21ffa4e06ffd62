// Makes moves as a player does: by following what the table lights, and pressing the button that it leads to.
import { expect, type Locator, type Page } from "@playwright/test";

/** While nothing is open, the table must offer exactly these moves. */
export async function expectOffered(page: Page, moves: { id: string }[]) {
  const lists = await page
    .locator("main [data-offered], main [data-move]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.offered ?? dataset.move ?? ""));
  expect(new Set(lists.flatMap((list) => list.split(" ")))).toEqual(new Set(moves.map(({ id }) => id)));
}

async function clickSpot(page: Page, spot: Locator) {
  // On a phone the spot may be behind a tab, or off the map's window until it has the focus.
  const { pane, onMap, inStructure } = await spot.evaluate((element) => {
    const map = element.closest(".world");
    if (map) element.focus();
    return {
      pane: element.getClientRects().length ? "" : element.closest<HTMLElement>("[data-pane]")?.dataset.pane,
      onMap: !!map,
      inStructure: !!element.closest(".structure"),
    };
  });
  if (pane) await page.locator(`[data-tab="${pane}"]`).click();
  // An open spot's popover may lie over the next one, which it then lists by name.
  if (onMap || (await page.locator(".popover.pinned").count())) {
    const name = (await spot.getAttribute("aria-label")) ?? "";
    const listed = page.locator(".onward").getByRole("button", { name, exact: true });
    if (await listed.count()) return listed.first().click();
  }
  // Only the top of a covered card shows.
  await spot.click({ position: inStructure ? { x: 12, y: 6 } : undefined });
}

/** Sends an action that begins with this move. Where the table wants a target or more discards, it takes the first. */
export async function choose(page: Page, { id }: { id: string }) {
  const button = page.locator(`[data-move="${id}"], [data-move^="${id} "]`);
  const leading = page.locator(`main [data-offered~="${id}"]:not([data-chosen], [aria-pressed=true])`);
  for (let clicks = 0; !(await button.count()); clicks++) {
    const ticking = clicks > 0 && (await page.locator("[data-offered][aria-pressed=true]").count());
    if (clicks > 12) throw new Error(`no button came for ${id}`);
    await clickSpot(page, (ticking ? page.locator("[data-offered][aria-pressed=false]") : leading).first());
  }
  // The pointer comes from elsewhere, so that this is no second click of a double click.
  await page.mouse.move(0, 0);
  await button.last().click();
}
