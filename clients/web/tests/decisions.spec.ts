import { create } from "@bufbuild/protobuf";
import { expect } from "@playwright/test";
import { ActionSchema } from "../src/gen/turnkeeper/v1/referee_pb";
import { test, verbOf } from "./table";

// MATCHES=300 finds rarer decisions.
const SEARCHES = [
  { setup: { game: "duel", expansions: ["agora", "pantheon"] }, matches: 5 },
  { setup: { game: "quartermaster", expansions: ["total_war"], options: { prompts: "quick" } }, matches: 1 },
];

for (const { setup, matches } of SEARCHES) {
  test(`each kind of ${setup.game} decision that random play reaches is answered by clicking`, async ({
    table,
    server,
  }) => {
    const { referee } = server;
    const audience = { movesOnly: true };
    const tried = new Set<string>();
    let dice = 1;
    const pick = <T>(items: T[]) => items[(dice = (dice * 48271) % 2147483647) % items.length];
    for (let seed = 0; seed < Number(process.env.MATCHES ?? matches); seed++) {
      const { record, ...dealt } = await referee.createMatch({ setup, seed: String(seed), audience });
      for (let { step } = dealt; record && step?.waitingFor.length;) {
        const { viewer: seat, decision } = step.updates.find((update) => update.decision) ?? {};
        const verb = pick([...new Set(decision?.moves.map(verbOf))]);
        const kind = `${String(decision?.kind)} ${String(verb)}`;
        if (!tried.has(kind) && verb !== "pass" && decision?.moves.length !== 1) {
          tried.add(kind);
          await table.resume(record);
          await test.step(kind, () => table.play(1, verb));
        }
        const move = pick(decision?.moves.filter((other) => verbOf(other) === verb) ?? []);
        const action = create(ActionSchema, { seat, moves: [move?.id ?? ""] });
        record.actions.push(action);
        ({ step } = await referee.apply({ state: step.state, action, audience }));
      }
    }
    expect(tried.size).toBeGreaterThan(20);
  });
}
