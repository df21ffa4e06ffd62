import { toJsonString } from "@bufbuild/protobuf";
import { expect } from "@playwright/test";
import { MatchRecordSchema, type MatchRecord } from "../src/gen/turnkeeper/v1/referee_pb";
import type { Review } from "../src/gen/turnkeeper/v1/table_pb";
import { barriersOf, flawsOf } from "./looks";
import { CALLS_FAIL, PHONE, QUARTERMASTER, test, type Table } from "./table";

const DONE = "The review is complete.";

/** The host's own account of each seat's mistakes. */
async function mistakesIn({ host }: Table, value: MatchRecord) {
  let review: Review | undefined;
  for await (const message of host.tables.reviewMatch({ match: { case: "record", value } })) review = message.review;
  return review?.seats.flatMap(({ mistakes }) => mistakes) ?? [];
}

async function expectSound({ page }: Table, moment: string) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/review-${moment}.png` });
  expect([...(await flawsOf(page)), ...(await barriersOf(page))]).toEqual([]);
}

test("a finished match is reviewed, and played on from a mistake", async ({ table, page }) => {
  const bots = { first: "random", second: "random" };
  await table.open({ setup: { game: "duel" }, bots, start: { case: "seed", value: "review" } }, []);
  // The second click must not land on the review.
  await page.getByRole("dialog").getByRole("link", { name: "Review" }).dblclick();
  await expect(page.getByText(DONE)).toBeVisible();
  const { record } = await table.host.tables.getRecord({ tableId: page.url().split("#/review/")[1] });
  if (!record) throw new Error("the table has no record");
  const mistakes = await mistakesIn(table, record);
  // The second player's worst choice of a card, since that can be pointed out on the board.
  const worst = mistakes.find(
    ({ step, played }) => record.actions[step]?.seat === "second" && played?.move?.id.includes("@"),
  );
  if (!worst) throw new Error("the review found no fault with random moves");
  await expect(page.locator(".canvas .sign")).toHaveCount(mistakes.length);
  await expect(page.locator(".mistake")).toHaveCount(mistakes.length);
  await expect(page.locator(".worst-moves")).not.toContainText(/slot|@/);
  await expectSound(table, "duel-overview");

  await page.locator(".mistake").nth(mistakes.indexOf(worst)).click();
  const expectWorst = async () => {
    await expect(page.locator(".reviewed")).toContainText(`Step ${worst.step} · As seen by Bot (Second player)`);
    await expect(page.locator(".reviewed .why")).toHaveText(worst.better?.why ?? "");
    await expect(page.locator(`[data-hinted][data-offered~="${String(worst.better?.move?.id)}"]`)).toBeVisible();
    await expect(page.locator(`[data-played][data-offered~="${String(worst.played?.move?.id)}"]`)).toBeVisible();
  };
  await expectWorst();
  await expectSound(table, "duel-position");
  await page.reload();
  await expectWorst();

  await table.button("Play on from here").click();
  await expect(page.getByLabel("First player", { exact: true })).toHaveValue("level1");
  await table.button("Start").click();
  await table.settle();
  const playedOn = await table.match();
  expect(playedOn.record.actions).toEqual(record.actions.slice(0, worst.step));
  expect(playedOn.table?.ownSeats).toMatchObject([{ id: "second", mustDecide: true }]);
  await page.getByRole("link", { name: "Back to the review" }).click();
  await expectWorst();

  await page.getByRole("link", { name: "Overview" }).click();
  await page.getByRole("slider").press("End");
  await page.keyboard.press("Enter");
  await expect(page.locator(".reviewed")).toContainText(
    new RegExp(`Step ${record.actions.length}.*(Victory|No winner)`),
  );
  await page.keyboard.press("p");
  await expect(page.locator(".reviewed")).toContainText(`Step ${Math.max(...mistakes.map(({ step }) => step))} ·`);
});

test("on a phone, a file's review outlasts a lost connection, a cancel and its tab", CALLS_FAIL, async ({ guest }) => {
  const table = await guest(PHONE);
  const { page } = table;
  await table.start(QUARTERMASTER, [], { Allies: "random" });
  const { record } = await table.play(14);
  await page.getByRole("link", { name: "Lobby" }).click();
  const buffer = Buffer.from(toJsonString(MatchRecordSchema, record));
  await page.getByLabel("Open a record").setInputFiles({ name: "match.json", mimeType: "application/json", buffer });

  await page.route(/ReviewMatch/, (route) => route.abort(), { times: 1 });
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("alert")).toContainText("The host could not be reached.");
  // This time the call is never answered.
  await page.route(/ReviewMatch/, () => undefined, { times: 1 });
  await Promise.all([page.waitForRequest(/ReviewMatch/), table.button("Try again").click()]);
  await Promise.all([page.waitForEvent("requestfailed"), table.button("Cancel").dblclick()]);
  await expect(page.getByText("The review stopped at 0%.")).toBeVisible();
  await table.button("Go on with the review").click();
  await expect(page.getByText(DONE)).toBeVisible();
  await expectSound(table, "quartermaster-overview");

  const mistakes = await mistakesIn(table, record);
  const first = Math.min(...mistakes.map(({ step }) => step));
  await page.locator(".canvas .sign").first().tap({ force: true });
  await expect(page.locator(".reviewed")).toContainText(`Step ${first} · As seen by`);
  await expectSound(table, "quartermaster-position");

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(tab.locator(".reviewed .grade")).toHaveText(await page.locator(".reviewed .grade").innerText(), {
    useInnerText: true,
  });
});
