// Several people at one table, each with a browser.
import { expect } from "@playwright/test";
import type { Decision } from "../src/gen/turnkeeper/v1/referee_pb";
import { choose } from "./choose";
import { DUEL, type Table } from "./table";

export async function takeSeat(guest: Table, link: string, seat: string, name: string) {
  await guest.follow(link);
  await guest.page.getByLabel("Your name").fill(name);
  await guest.button(`Sit here: ${seat}`).click();
}

/** Ann makes a Duel table in the lobby and sends its link to a friend. */
export async function meet(ann: Table, friend: Table, name = "Ben", expansions: string[] = [], choices = {}) {
  await ann.fillIn(DUEL, expansions, { "Second player": "friend", ...choices });
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.button("Make the table and invite").click();
  const link = await ann.page.getByLabel("Invitation").inputValue();
  await takeSeat(friend, link, "Second player", name);
  await ann.settle();
  await expect(friend.page.locator(".prompt")).toContainText("Waiting for Ann");
  return link;
}

interface Asked {
  person: Table;
  decision: Decision;
}

/** Asks the host, and not the pages, whom the table waits for. Gives nothing once the match is over. */
export async function watchOver(people: Table[]) {
  const [tableId, tables] = [people[0]?.id, people[0]?.host.tables];
  const tokens = await Promise.all(people.map(async (person) => (await person.key()).token));
  const optionsOf = (person: Table) => ({
    headers: { authorization: `Bearer ${String(tokens[people.indexOf(person)])}` },
  });
  return {
    async next(among = people): Promise<Asked | undefined> {
      for (;;) {
        const listed =
          (await tables?.listTables({ tables: tokens.map((token) => ({ tableId, token })) }))?.tables ?? [];
        if (listed[0]?.outcome) return undefined;
        const person = among.find((each) =>
          listed[people.indexOf(each)]?.ownSeats.some(({ mustDecide }) => mustDecide),
        );
        const decision = person && (await tables?.getTable({ tableId }, optionsOf(person)))?.update?.decision;
        if (decision) return { person, decision };
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    },
    /** Answers without the page. A window may close first, and then the host has passed. */
    async send({ person, decision: { decisionId, moves } }: Asked) {
      await tables
        ?.playMove({ tableId, decisionId, moves: [person.pick(moves).id] }, optionsOf(person))
        .catch((error: unknown) => {
          if (!String(error).startsWith("ConnectError: [aborted]")) throw error;
        });
    },
  };
}

export const shown = ({ person, decision }: Asked) => person.page.locator(`[data-settled="${decision.decisionId}"]`);

/** Answers by clicking, and waits until the host has stored the move. */
export async function click(asked: Asked, verb = "") {
  const { person, decision } = asked;
  await shown(asked).waitFor();
  const stored = person.page.waitForResponse(/PlayMove/);
  await choose(person.page, person.pick(decision.moves, verb));
  expect((await stored).ok()).toBe(true);
}
