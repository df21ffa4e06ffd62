import { create } from "@bufbuild/protobuf";
import { expect } from "@playwright/test";
import { ActionSchema, type MatchRecord } from "../src/gen/turnkeeper/v1/referee_pb";
import { StandingOrder } from "../src/gen/turnkeeper/v1/table_pb";
import { click, takeSeat } from "./company";
import type { Server } from "./server";
import { test, verbOf, type Table } from "./table";

/** A record that is one move of the Axis short of the Allies' first chance to use a card in the Axis's turn. */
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
    if (
      seat === "axis" &&
      move !== "pass" &&
      next?.timingIsSecret &&
      use &&
      ["germany", "japan", "italy"].includes(active)
    ) {
      return { record, move, use };
    }
    record.actions.push(create(ActionSchema, { seat, moves: [move] }));
  }
  throw new Error("this match has no such reaction");
}

/** Seats the Allies' player, and gives the way to make the Axis's move. */
async function sitDown(allies: Table, record: MatchRecord, windowSeconds: number) {
  const { tables } = allies.host;
  const { tableId, invite } = await tables.createTable({ start: { case: "record", value: record }, windowSeconds });
  const { token } = await tables.joinTable({ invite, seat: "axis" });
  await takeSeat(allies, `${allies.url}#/join/${invite}`, "Allies", "Ben");
  await expect(allies.page.locator(".prompt")).toContainText("Waiting for");
  return (move: string) =>
    tables.playMove({ tableId, moves: [move] }, { headers: { authorization: `Bearer ${token}` } });
}

test("a reaction's window counts down, can be held open, and passes by itself; orders answer it", async ({
  table,
  page,
  server,
}) => {
  const { record, move, use } = await beforeAReaction(server);
  const answer = async () => (await table.match()).record.actions[record.actions.length + 1];

  await (
    await sitDown(table, record, 20)
  )(move);
  await expect(page.locator(".prompt.urgent")).toContainText(/Passing in \d+ s/);
  await table.button("Wait").click();
  await expect(page.locator(".prompt")).toContainText(/Passing in (2[1-9]|30) s/);
  const { decision } = await table.match();
  if (decision) await click({ person: table, decision }, "use");
  expect(await answer()).toMatchObject({ moves: [expect.stringMatching(/^use:/)], by: "" });

  await (
    await sitDown(table, record, 0.5)
  )(move);
  await expect.poll(answer).toMatchObject({ moves: ["pass"], by: "clock" });

  const play = await sitDown(table, record, 20);
  const card = use.game.case === "quartermaster" ? use.game.value.card : "";
  await table.fromMenu("Standing orders");
  await page.getByRole("group", { name: "Every card" }).getByRole("button", { name: "Never" }).click();
  const order = page.locator(`[data-thing="${card}"]`);
  await expect(order.getByRole("button", { pressed: true })).toHaveText("Never");
  await order.getByRole("button", { name: "Always" }).click();
  await expect.poll(async () => (await table.match()).table?.ownSeats[0]?.orders[card]).toBe(StandingOrder.ALWAYS);
  await play(move);
  await expect.poll(answer).toMatchObject({ moves: [use.id], by: "orders" });
});
