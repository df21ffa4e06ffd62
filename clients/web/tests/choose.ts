// How a person makes a move on the boards.
import { expect, type Page } from "@playwright/test";
import { pathOf as duelPath } from "../src/duel/paths";
import type { Move } from "../src/gen/turnkeeper/v1/referee_pb";
import { pathOf as quartermasterPath } from "../src/quartermaster/paths";

const pathOf = (move: Move) => [...duelPath(move), ...quartermasterPath(move)];

export async function choose(page: Page, move: Move) {
  const [first, second] = pathOf(move);
  for (const spot of [first, second].filter(Boolean)) {
    // Only the top of a covered card shows.
    const position = spot?.startsWith("slot:") ? { x: 12, y: 6 } : undefined;
    await page
      .locator(`[data-spot="${String(spot)}"][data-offered]`)
      .first()
      .click({ position });
  }
  if (!first || (await page.locator(".popover.pinned").count())) await page.locator(`[data-move="${move.id}"]`).click();
}

/** The table must offer exactly the legal moves. */
export async function expectOffered(page: Page, moves: Move[]) {
  const offered = await page
    .locator("[data-offered], [data-move]")
    .evaluateAll((elements) => elements.map(({ dataset }) => dataset.spot ?? dataset.move));
  expect(new Set(offered)).toEqual(new Set(moves.map((move) => pathOf(move)[0] ?? move.id)));
}
