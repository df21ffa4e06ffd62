import { expect, type Page } from "@playwright/test";
import { click, meet, shown, takeSeat, watchOver } from "./company";
import { CALLS_FAIL, PHONE, test, type Table } from "./table";
import { Wire } from "./wire";

const CONFIRMED = "The record matches the deal that the host committed to";
const notices = (page: Page) => page.locator(".notices");

function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("the match is over too soon");
  return value;
}

test("two people play a whole Agora match, are sent no secret, and go on to a rematch", async ({ guest, server }) => {
  const wires = [new Wire(server), new Wire(server)] as const;
  const [ann, ben] = [await guest({ url: await wires[0].open() }), await guest({ url: await wires[1].open() })];
  await meet(ann, ben, "Ben", ["Agora"]);
  await expect(ann.page).toHaveTitle(/^● Your move/);
  await expect(ben.page).not.toHaveTitle(/Your move/);
  await expect(ann.button("Hint")).toHaveCount(0);

  const match = await watchOver([ann, ben]);
  for (let asked; (asked = await match.next());) await click(asked);

  const { record, outcome } = await ann.match();
  expect(record.tags).toMatchObject({ "player.first": "Ann", "player.second": "Ben" });
  expect(record.salts).toEqual([(await ann.key()).salt, (await ben.key()).salt]);
  for (const [person, other, wire, seat] of [
    [ann, ben, wires[0], "first"],
    [ben, ann, wires[1], "second"],
  ] as const) {
    await expect(person.page.getByRole("dialog")).toContainText(CONFIRMED);
    await expect(person.page.locator(".score-sheet tfoot td")).toHaveText(
      outcome?.scores.map(({ total }) => String(total)) ?? [],
    );
    await wire.expectOnlyWhatIsSeenBy(seat, record, [(await other.key()).token], server);
  }
  await expect(ben.page.locator(".log")).toContainText(/Ann drafts.*You draft /);
  await expect(ben.page.locator(".log")).not.toContainText(/(First|Second) player|You \w+[^s]s |pawn from/);

  await ann.button("Rematch").click();
  await ben.button("Join the rematch").click();
  await expect(ben.page.locator(".prompt")).toContainText("Draft a wonder");
  await expect(ann.page.locator(".prompt")).toContainText("Waiting for Ben");
  expect((await ben.match()).table).toMatchObject({ tableId: ann.id, seats: [{ name: "Ben" }, { name: "Ann" }] });
});

test(
  "three people, three bots and an onlooker get through Total War, whatever goes wrong",
  CALLS_FAIL,
  async ({ guest, server, ownHost: host }) => {
    const flags = ["--limit", "abandoned_seconds=2"];
    await host.start(...flags);
    const arrive = async () => {
      const wire = new Wire(host);
      return Object.assign(await guest({ host, url: await wire.open() }), { wire });
    };
    const [ann, ben, cleo, onlooker] = [await arrive(), await arrive(), await arrive(), await arrive()];
    // The lobby offers no clock or window that is as short as a test needs.
    const { invite, tableId } = await host.tables.createTable({
      setup: { game: "quartermaster", expansions: ["total_war"], players: 6 },
      bots: { italy: "random", soviet_union: "random", united_states: "random" },
      timeControl: { bankSeconds: 15, incrementSeconds: 600 },
      windowSeconds: 0.05,
    });
    const link = `${host.url}#/join/${invite}`;
    await onlooker.follow(`${host.url}#/table/${tableId}`);
    await takeSeat(ann, link, "Germany", "Ann");
    await takeSeat(ben, link, "United Kingdom", "Ben");
    await expect(onlooker.page.getByLabel("Seats")).toContainText(/Ann.*Ben/);
    await cleo.follow(link);
    await cleo.page.getByLabel("Your name").fill("Cleo");
    const match = await watchOver([ann, ben, cleo]);
    await cleo.button("Sit here: Japan").click();
    /** Plays on without the pages, and gives the first decision that is wanted. */
    const playUntil = async (wanted: (asked: Parameters<typeof match.send>[0]) => boolean) => {
      for (let asked; (asked = await match.next());) {
        if (wanted(asked)) return asked;
        await match.send(asked);
      }
      return undefined;
    };
    const turnOf = async (person: Table) =>
      present(await playUntil((asked) => asked.person === person && asked.decision.kind === "play"));

    await test.step("a timeout", async () => {
      for (const person of [ann, ben]) await match.send(present(await match.next([person])));
      await click(present(await match.next([ann])));
      await expect(notices(cleo.page)).toContainText("A bot is playing for you as Japan");
      await expect(onlooker.page.getByRole("listitem").filter({ hasText: "Cleo" })).toContainText("a bot stands in");
      await click(await turnOf(ann));
    });

    await test.step("a lost connection", async () => {
      ben.wire.cut();
      await expect(ben.page.getByRole("alert")).toContainText("not answering");
      const asked = await turnOf(ben);
      await expect(shown(asked)).toHaveCount(0);
      ben.wire.mend();
      await click(asked);
      await expect(ben.page.getByRole("alert")).toHaveCount(0);
    });

    await test.step("a host that is killed", async () => {
      const asked = await turnOf(ann);
      await shown(asked).waitFor();
      await host.stop("SIGKILL");
      await expect(onlooker.page.getByRole("alert")).toContainText("not answering");
      const clicked = click(asked);
      await expect(ann.page.locator(".prompt")).toContainText("Sending your move");
      await host.start(...flags);
      await clicked;
    });

    await test.step("a takeover, and the seats handed back", async () => {
      await turnOf(ben);
      await notices(ann.page)
        .locator(".notice", { hasText: "Ben" })
        .getByRole("button", { name: "Let a bot stand in" })
        .click();
      await expect(notices(ben.page)).toContainText("A bot is playing for you");
      await turnOf(ann);
      for (const person of [ben, cleo]) {
        await person.button("Take my seat back").click();
        await expect(person.button("Take my seat back")).toHaveCount(0);
      }
    });

    await playUntil(({ decision }) => {
      expect(decision.moves.map(({ id }) => id)).not.toEqual(["pass"]);
      return false;
    });
    const { record } = await ann.match();
    const makersOf = (seat: string) =>
      record.actions
        .filter((action) => action.seat === seat)
        .map(({ by }) => by || "person")
        .join();
    expect(makersOf("japan")).toMatch(/^bot.*person/);
    expect(makersOf("united_kingdom")).toMatch(/person.*bot.*person/);
    const tokens = await Promise.all([ann, ben, cleo].map(async (person) => (await person.key()).token));
    const viewers = [
      [ann, "germany"],
      [ben, "united_kingdom"],
      [cleo, "japan"],
      [onlooker, "spectator"],
    ] as const;
    for (const [place, [{ page, wire }, seat]] of viewers.entries()) {
      await expect(page.getByRole("dialog")).toContainText(CONFIRMED);
      await wire.expectOnlyWhatIsSeenBy(seat, record, tokens.toSpliced(place, 1), server);
    }
    // A feed that was resumed has told the same story as one that begins now.
    const told = await ben.page.locator(".log").textContent();
    await ben.page.reload();
    await expect(ben.page.locator(".log")).toHaveText(told ?? "");
  },
);

test("chat and names stay text, and a take-back and a draw need consent", async ({ table: ann, guest }) => {
  const markup = "<img src=x>$&";
  const ben = await guest(PHONE);
  await meet(ann, ben, markup);
  await ann.button("Chat").click();
  await ann.page.getByLabel("Message").fill(`hum ${markup}`);
  await ann.page.keyboard.press("Enter");
  await expect(ben.page.locator(".badge")).toHaveText("1");
  await ben.button("Players, log and chat").click();
  await expect(ben.page.getByRole("log")).toContainText(`Ann hum ${markup}`);
  await ben.button("Back to the board").click();
  await expect(ann.page.getByRole("list", { name: "Players" })).toContainText(markup);

  const match = await watchOver([ann, ben]);
  const first = present(await match.next());
  await click(first);
  await expect(ben.button("Undo")).toBeDisabled();
  await ann.button("Undo").click();
  await expect(notices(ben.page)).toContainText("Ann proposes to take back");
  await ben.button("Refuse").click();
  await expect(ann.button("Withdraw")).toHaveCount(0);
  expect((await match.next())?.person).toBe(ben);
  await ann.button("Undo").click();
  await ben.button("Agree").click();
  await ann.settle();
  expect((await ann.match()).moves).toEqual(first.decision.moves);

  await ben.fromMenu("Offer a draw");
  await ben.button("Offer a draw").click();
  await expect(notices(ann.page)).toContainText(`${markup} proposes a draw`);
  await ann.button("Agree").click();
  await expect(ben.page.getByRole("dialog")).toContainText("No winner: by agreement");
  for (const { page } of [ann, ben]) await expect(page.locator("img")).toHaveCount(0);
});

test(
  "a seat moves to another device on a home network, and a late guest can only look on",
  CALLS_FAIL,
  async ({ table: ann, guest, server }) => {
    const [ben, phone] = [await guest(), await guest({ ...PHONE, url: server.url.replace("127.0.0.1", "club.test") })];
    const invitation = await meet(ann, ben);
    await phone.follow(invitation);
    await expect(phone.page.locator(".prompt")).toContainText("Waiting for Ann");

    await ann.fromMenu("Move to another device");
    const link = await ann.page.getByLabel("Link to your seat").inputValue();
    await ben.follow(link);
    await ben.button("Play on this device").click();
    await expect(ben.page.getByRole("alert")).toContainText("already has another seat");
    await phone.follow(link);
    await phone.button("Play on this device").click();
    await phone.settle();
    await expect(ann.page.getByText("You are looking on")).toBeVisible();
    await expect(ann.page.locator("[data-settled]")).toHaveCount(0);
    await ann.follow(link);
    await expect(ann.page.getByRole("alert")).toContainText("used up");

    await phone.fromMenu("Resign");
    await phone.button("Resign").click();
    expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
    await expect(phone.page.getByRole("dialog")).toContainText(
      new RegExp(`Victory for Ben: by resignation.*${CONFIRMED}`),
    );
  },
);

test("a record that is not the one committed to is not confirmed", async ({ table, page }) => {
  await table.start("7 Wonders Duel", [], { "Second player": "random" }, "");
  await table.fromMenu("Resign");
  await table.button("Resign").click();
  await expect(page.getByRole("dialog")).toContainText(CONFIRMED);
  const key = await table.key();
  for (const [change, finding] of [
    [{ commitment: "0".repeat(64) }, "seed is not the one"],
    [{ salt: "another" }, "left this device's random share out"],
  ] as const) {
    await table.enter(table.id, { ...key, ...change });
    await page.reload();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(finding);
  }
});

test("a hidden tab calls its player back, and the lobby lists the waiting table first", async ({
  table: ann,
  page,
  guest,
}) => {
  const ben = await guest();
  await ben.page.addInitScript(() => {
    class Noted {
      static permission = "granted";
      constructor(title: string) {
        sessionStorage.notified = title;
      }
      close() {
        sessionStorage.removeItem("notified");
      }
    }
    Object.assign(window, { Notification: Noted });
  });
  await meet(ann, ben, "Ben", [], { Clock: "By mail: 3 days a move" });
  await expect(page.locator(".clock.running").first()).toHaveText(/2 d 23 h|3 d 0 h/);
  // A headless browser has no hidden tabs.
  await ben.page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, hasFocus: { value: () => false } });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await click(present(await (await watchOver([ann])).next()));
  await expect(ben.page).toHaveTitle(/^● Your move/);
  await expect.poll(() => ben.page.evaluate(() => sessionStorage.getItem("notified"))).toBe("Your move");

  const waiting = ben.id;
  await ben.fillIn("7 Wonders Duel", [], { "Second player": "friend" });
  await ben.button("Make the table and invite").click();
  await ben.page.getByLabel("Invitation").waitFor();
  await ben.page.getByRole("link", { name: "Lobby" }).click();
  const rows = ben.page.getByLabel("Your tables").getByRole("link");
  await expect(rows).toContainText([/Ann.*Your move/, /Seats are free/]);
  await expect(rows.first()).toHaveAttribute("href", `#/table/${waiting}`);
});

test("a team resigns only if all its people agree, at a seating of their own choosing", async ({
  table: ann,
  page,
  guest,
}) => {
  await ann.fillIn("Quartermaster General", [], {
    Players: "custom",
    "Player of Japan": "2",
    Japan: "friend",
    Allies: "friend",
  });
  await ann.button("Make the table and invite").click();
  const ben = await guest();
  await takeSeat(ben, await page.getByLabel("Invitation").inputValue(), "Japan", "Ben");
  await expect(page.getByLabel("Seats")).toContainText(/Germany, Italy.*You.*Ben/);
  await ann.button("Seat a bot").click();
  await ann.settle();
  await ann.fromMenu("Resign");
  await ann.button("Resign").click();
  await expect(notices(page)).toContainText("Waiting for Ben");
  expect((await ann.match()).outcome).toBeUndefined();
  await ben.button("Agree").click();
  await expect(page.getByRole("dialog")).toContainText("Victory for Allies");
});
