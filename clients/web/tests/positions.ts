import type { MessageInitShape } from "@bufbuild/protobuf";
import { expect } from "@playwright/test";
import type { DuelPositionSchema } from "../src/gen/turnkeeper/v1/duel_pb";
import type { QuartermasterPositionSchema } from "../src/gen/turnkeeper/v1/quartermaster_pb";
import type { PositionSchema } from "../src/gen/turnkeeper/v1/referee_pb";
import type { Table } from "./table";

async function sitAt(table: Table, position: MessageInitShape<typeof PositionSchema>, seats: string[], bot = "") {
  const people = seats.filter((seat) => seat !== bot);
  await table.open({ bots: bot ? { [bot]: "random" } : {}, start: { case: "position", value: position } }, people);
  await table.settle();
}

/** Sits down in both seats of a Duel, unless one is left to a `bot`. */
export function duelAt(
  table: Table,
  expansions: string[],
  value: MessageInitShape<typeof DuelPositionSchema>,
  bot = "",
) {
  const setup = { game: "duel", expansions };
  return sitAt(table, { setup, seed: "position", game: { case: "duel", value } }, ["first", "second"], bot);
}

/** Sits down on both sides of a Total War match. */
export function totalWarAt(table: Table, value: MessageInitShape<typeof QuartermasterPositionSchema>) {
  const setup = { game: "quartermaster", expansions: ["total_war"], players: 2, options: { prompts: "quick" } };
  return sitAt(table, { setup, seed: "position", game: { case: "quartermaster", value } }, ["axis", "allies"]);
}

export const spotOf = (table: Table, spot: string) => table.page.locator(`main [data-spot="${spot}"]`).first();

/** Once the page has nothing on its way, the host must have been sent just these actions. */
export async function expectSent(table: Table, ...actions: string[][]) {
  await table.settle();
  const { record } = await table.match();
  expect(record.actions.filter(({ by }) => !by).map(({ moves }) => moves)).toEqual(actions);
}
