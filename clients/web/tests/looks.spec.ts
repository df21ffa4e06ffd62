import { expect } from "@playwright/test";
import { click, shown, watchOver } from "./company";
import { barriersOf, flawsOf } from "./looks";
import { DUEL, PHONE, QUARTERMASTER, test, type Table } from "./table";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const SCREENS = [
  { name: "phone-en", ...PHONE, locale: "en" },
  { name: "laptop-ja", ...LAPTOP, locale: "ja" },
  { name: "phone-ja", ...PHONE, locale: "ja" },
  { name: "laptop-en", ...LAPTOP, locale: "en" },
];
// Every screen follows the whole match. It is checked at each new kind of decision, and at every so many of the rest.
const MATCHES = [
  { setup: { game: "duel", expansions: ["agora", "pantheon"] }, seat: "first", bot: "second", every: 3, middle: 24 },
  {
    setup: { game: "quartermaster", expansions: ["total_war"], players: 2 },
    seat: "axis",
    bot: "allies",
    every: 12,
    middle: 60,
  },
];

/** Collects the flaws of screens. With SHOTS=FOLDER it also saves a picture of each moment that it is given a name for. */
class Inspector {
  readonly found = new Set<string>();

  async look({ page }: Table, screen: string, moment = "") {
    const flaws = [...(await flawsOf(page)), ...(moment && screen.endsWith("en") ? await barriersOf(page) : [])];
    for (const flaw of flaws) this.found.add(`${screen}: ${flaw}`);
    if (moment && process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${moment}-${screen}.png` });
  }
}

for (const { setup, seat, bot, every, middle } of MATCHES) {
  test(`a whole ${setup.game} match fits a phone and a laptop, in both languages`, async ({ guest }) => {
    const inspector = new Inspector();
    const screens: { name: string; table: Table }[] = [];
    for (const { name, ...options } of SCREENS) {
      const [table, first] = [await guest(options), screens[0]?.table];
      if (first) await table.enter(first.id, await first.key());
      else await table.open({ setup, bots: { [bot]: "random" }, start: { case: "seed", value: "looks" } }, [seat]);
      screens.push({ name, table });
    }
    const match = await watchOver(screens.slice(0, 1).map(({ table }) => table));
    const kinds = new Set<string>();
    let looks = 0;
    for (let count = 0, asked; (asked = await match.next()); count++) {
      const { decision } = asked;
      const moment = { 0: "opening", [middle]: "middle" }[count];
      if (!moment && kinds.has(decision.kind) && count % every) {
        await match.send(asked);
        continue;
      }
      kinds.add(decision.kind);
      for (const { name, table } of screens) {
        await shown({ person: table, decision }).waitFor();
        await inspector.look(table, name, moment && `${setup.game}-${moment}`);
      }
      // The screens take turns to make the move, which shows that it is within reach there.
      await click({ person: screens[looks++ % screens.length]?.table ?? asked.person, decision });
    }
    for (const { name, table } of screens) {
      await table.page.locator(".confirmed:not(.pending)").waitFor();
      await inspector.look(table, name, `${setup.game}-score`);
      await table.page.keyboard.press("Escape");
      await inspector.look(table, name, `${setup.game}-end`);
    }
    expect(looks).toBeGreaterThan(12);
    expect([...inspector.found]).toEqual([]);
  });
}

test("the screens around a match fit a phone", async ({ guest, server }) => {
  const inspector = new Inspector();
  const table = await guest({ ...PHONE, url: server.url.replace("127.0.0.1", "club.test") });
  const look = (moment: string) => inspector.look(table, "phone-en", moment);
  await table.fillIn(QUARTERMASTER, ["Total War"], { Players: "3", Clock: "20 min + 15 s a move" });
  await table.button("With friends online").click();
  await look("setup");
  await table.button("Make the table and invite").click();
  await table.page.getByLabel("Invitation").waitFor();
  await look("waiting-room");
  for (let free = 2; free > 0; free--) {
    await expect(table.button("Seat a bot")).toHaveCount(free);
    await table.button("Seat a bot").first().click();
  }
  await table.settle();
  await table.button("Players, log and chat").click();
  await look("drawer");
  await table.button("Menu").click();
  await look("menu");
  await table.button("Standing orders").click();
  await look("orders");

  await table.start(DUEL, ["Agora", "Pantheon"], {});
  await table.button("Help").click();
  for (const name of ["How to play", "Icons", "Controls"]) {
    await table.button(name).click();
    await look(name);
  }
  await table.page.goto(`${table.url}#/replay/${table.id}`);
  await table.page.locator(".stepper").waitFor();
  await look("replay");
  await table.page.getByRole("link", { name: "Lobby" }).click();
  await table.page.getByLabel("Your tables").waitFor();
  await look("lobby");
  expect([...inspector.found]).toEqual([]);
});
