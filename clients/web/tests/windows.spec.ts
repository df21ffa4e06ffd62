import { create } from "@bufbuild/protobuf";
import { expect } from "@playwright/test";
import { ActionSchema, type MatchRecord } from "../src/gen/turnkeeper/v1/referee_pb";
import { StandingOrder } from "../src/gen/turnkeeper/v1/table_pb";
import { click, takeSeat } from "./company";
import type { Server } from "./server";
import { test, verbOf, type Table } from "./table";

/** A record that ends at the Allies' first chance to use a card in the Axis's turn. */
async function beforeAReaction({ referee }: Server) {
  const audience = { viewers: ["axis", "allies"] };
  const setup = { game: "quartermaster", expansions: ["total_war"], players: 2 };
  const { record, ...dealt } = await referee.createMatch({ setup, seed: "windows", audience });
  for (let { step } = dealt, count = 0; record && step?.waitingFor.length; count++) {
    const { viewer: seat, decision } = step.updates.find((update) => update.decision) ?? {};
    const moves = decision?.moves.filter((move) => !["discard", "reallocate", "use"].includes(verbOf(move))) ?? [];
    const move = moves[count % moves.length]?.id ?? decision?.defaultMove ?? "";
    ({ step } = await referee.apply({ state: step.state, action: { seat, moves: [move] }, audience }));
    const { decision: next, view } = step?.updates[1] ?? {};
    const active = view?.game.case === "quartermaster" ? view.game.value.activeCountry : "";
    const use = next?.moves.find((each) => verbOf(each) === "use");
    record.actions.push(create(ActionSchema, { seat, moves: [move] }));
    if (next?.timingIsSecret && use && ["germany", "japan", "italy"].includes(active)) return { record, use };
  }
  throw new Error("this match has no such reaction");
}

/** The window opens as the Allies' player takes the last seat. */
async function sitDown(allies: Table, record: MatchRecord, windowSeconds: number) {
  const { tables } = allies.host;
  const { invite } = await tables.createTable({ start: { case: "record", value: record }, windowSeconds });
  await tables.joinTable({ invite, seat: "axis" });
  await takeSeat(allies, `${allies.url}#/join/${invite}`, "Allies", "Ben");
  await allies.page.locator(".prompt").waitFor();
}

test("a reaction's window counts down, can be held open, and passes by itself; orders answer it", async ({
  table,
  page,
  server,
}) => {
  const { record, use } = await beforeAReaction(server);
  const answer = async () => (await table.match()).record.actions[record.actions.length];

  await sitDown(table, record, 20);
  await expect(page.locator(".prompt.urgent")).toContainText(/Passing in \d+ s/);
  await table.button("Wait").click();
  await expect(page.locator(".prompt")).toContainText(/Passing in (2[1-9]|30) s/);
  const { decision } = await table.match();
  if (decision) await click({ person: table, decision }, "use");
  expect(await answer()).toMatchObject({ by: "" });
  expect((await answer())?.moves[0]).toMatch(/^use:/);

  await sitDown(table, record, 0.5);
  await expect.poll(answer).toMatchObject({ moves: ["pass"], by: "clock" });

  await sitDown(table, record, 60);
  const card = use.game.case === "quartermaster" ? use.game.value.card : "";
  await table.fromMenu("Standing orders");
  const order = page.getByRole("dialog").locator(`[data-thing="${card}"]`);
  await order.getByRole("button", { name: "Always" }).click();
  await expect.poll(answer).toMatchObject({ moves: [use.id], by: "orders" });
  await page.getByRole("group", { name: "Every card" }).getByRole("button", { name: "Never" }).click();
  await expect(order.getByRole("button", { pressed: true })).toHaveText("Never");
  expect((await table.match()).table?.ownSeats[0]?.orders[card]).toBe(StandingOrder.NEVER);
});
