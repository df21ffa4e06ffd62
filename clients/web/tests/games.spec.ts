import { expect } from "@playwright/test";
import { DUEL, QUARTERMASTER, test, type Table } from "./table";

async function playToTheEnd(table: Table) {
  const { record, outcome } = await table.play();
  await expect(table.page.locator(".score-sheet tfoot td")).toHaveText(
    outcome?.scores.map(({ total }) => String(total)) ?? [],
  );
  expect(record.digest).toBe(outcome?.digest);
  await expect(table.page.locator(".confirmed")).toContainText("matches");
  return record;
}

test("a whole Total War game is played by clicking", async ({ table }) => {
  await table.start(QUARTERMASTER, ["Total War"], { Allies: "random" });
  const { actions } = await playToTheEnd(table);
  // A card's target is sent together with the card, so it is in the record but not in `table.played`.
  const verbs = actions.flatMap(({ by, moves }) => (by ? [] : moves.map((move) => move.split(":")[0])));
  expect(verbs).toEqual(expect.arrayContaining(["play", "build", "battle", "deploy", "use"]));
});

test("a whole Agora game is played by clicking", async ({ table }) => {
  await table.start(DUEL, ["Agora"], { "Second player": "random" });
  await playToTheEnd(table);
  expect([...table.played.keys()]).toEqual(
    expect.arrayContaining(["build", "wonder", "place", "move", "keep", "trigger"]),
  );
  const cutShort = await table.page
    .locator(".city, .city .name")
    .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
  expect(cutShort).toEqual([]);
});

test("a whole Pantheon game is played by clicking, on an upright tablet", async ({ table, page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await table.start(DUEL, ["Pantheon"], { "Second player": "random" });
  await playToTheEnd(table);
  expect([...table.played.keys()]).toEqual(expect.arrayContaining(["place", "activate"]));
});

test("one country of six plays with quick prompts, on a tablet", async ({ table, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const bots = Object.fromEntries(
    ["United Kingdom", "Japan", "Soviet Union", "Italy", "United States"].map((seat) => [seat, "random"]),
  );
  await table.start(QUARTERMASTER, [], { Players: "6", Reactions: "quick", ...bots });
  const { record } = await table.play(10);
  expect(new Set(record.actions.map(({ seat }) => seat)).size).toBe(6);
  await expect(page.locator(".tabs button")).toHaveCount(1);
});

test("bots play each other to the end while a spectator watches", async ({ table, page }) => {
  await table.start(DUEL, [], { "First player": "greedy", "Second player": "random" });
  await expect(page.locator(".score-sheet")).toBeVisible();
  await page.getByRole("link", { name: "Step through the match" }).click();
  await expect(page.locator(".draft .wonder")).toHaveCount(4);
});

test("spaces touch on the map exactly where the catalog has a border or a strait", async ({ table, page, server }) => {
  await table.start(QUARTERMASTER, [], { Allies: "random" });
  const { game } = await server.referee.getCatalog({ setup: { game: "quartermaster" } });
  if (game.case !== "quartermaster") throw new Error("not the game's catalog");
  const pairs = [...game.value.borders.map(({ spaces }) => spaces), ...game.value.straits.map(({ seas }) => seas)];

  // Paints each region alone, reads off who owns each pixel, and measures the edges between owners.
  const edges = await page.locator(".region").evaluateAll((regions) => {
    const [width, height] = [1200, 600];
    const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    const owners = new Array<string>(width * height).fill("nowhere");
    for (const region of regions) {
      canvas?.clearRect(0, 0, width, height);
      canvas?.fill(new Path2D(region.getAttribute("d") ?? ""));
      const pixels = canvas?.getImageData(0, 0, width, height).data ?? [];
      for (let at = 0; at < owners.length; at++) if (pixels[at * 4 + 3]) owners[at] = region.dataset.space ?? "";
    }
    const lengths: Record<string, number> = {};
    owners.forEach((owner, at) => {
      for (const other of [(at + 1) % width ? owners[at + 1] : owner, owners[at + width] ?? owner]) {
        if (other === owner) continue;
        const pair = [owner, other].sort().join();
        lengths[pair] = (lengths[pair] ?? 0) + 1;
      }
    });
    return lengths;
  });
  // Shorter edges are corners. Canals cross land, so their seas do not touch.
  const touching = Object.keys(edges).filter((pair) => (edges[pair] ?? 0) > 6);
  const canals = ["north_atlantic,southeast_pacific", "bay_of_bengal,mediterranean_sea"];
  expect([...touching, ...canals].sort()).toEqual(pairs.map((pair) => pair.toSorted().join()).sort());
  await expect(page.locator(".strait")).toHaveCount(game.value.straits.length);
});
