// The ways to get a seat. The token is stored before the host hears of it, so no lost answer can lose a seat.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { CreateTableRequestSchema, GetInvitationResponse, Table } from "../gen/turnkeeper/v1/table_pb";
import { keep, keptTables, keyOf, type Key } from "../storage/keys";
import { words } from "../words";
import { host, insist, once, SPECTATOR } from "./client";
import { randomText } from "./secrets";

const MOST_LISTED = 100;

export type TableRequest = Exclude<MessageInitShape<typeof CreateTableRequestSchema>, { $typeName: string }>;

/** The salt is chosen only now that the commitment is known. A chosen deal takes none. */
const newKey = (table: Table): Key => ({
  token: randomText(),
  commitment: table.seedCommitment,
  salt: table.casual ? "" : randomText(),
  invite: "",
  covers: true,
});

export async function readInvitation(invite: string, signal: AbortSignal) {
  const { table, ...invitation } = await host.getInvitation({ invite }, once(signal));
  if (!table) throw new Error(words().noSuchTable);
  return { ...invitation, table };
}

/** Gives this browser a key to the table, unless it has one. */
export function remember(table: Table, changes: Partial<Key>): Key {
  return keep(table.tableId, { ...(keyOf(table.tableId) ?? newKey(table)), ...changes });
}

export async function sit({ token, salt }: Key, invite: string, seat: string, name: string, signal: AbortSignal) {
  await insist((options) => host.joinTable({ invite, seat, name, salt, token }, options), signal);
}

/** Makes a table, takes the seats in `names` for the people at this device, and gives the table's id. */
export async function openTable(
  request: TableRequest,
  names: Map<string, string>,
  kept: Pick<Key, "covers" | "review">,
  signal: AbortSignal,
) {
  const { tableId, invite } = await host.createTable(request, once(signal));
  const key = remember((await readInvitation(invite, signal)).table, { invite, ...kept });
  for (const [seat, name] of names) await sit(key, invite, seat, name, signal);
  return tableId;
}

/** Offers or accepts a rematch, and gives its table's id. Its invitation is secret, so it is not kept to be shared. */
export async function takeRematch(tableId: string, signal: AbortSignal) {
  const last = keyOf(tableId);
  const { invite } = await insist((options) => host.rematch({ tableId }, options), signal, last?.token);
  const { table, seats } = await readInvitation(invite, signal);
  const key = remember(table, { covers: last?.covers ?? true });
  for (const seat of seats) await sit(key, invite, seat, "", signal);
  return table.tableId;
}

/** Takes over seats from another device. */
export async function receiveSeats(
  invite: string,
  { table, seats }: Pick<GetInvitationResponse, "seats"> & { table: Table },
  signal: AbortSignal,
) {
  const { tableId } = table;
  const now = await host.getTable({ tableId, viewer: SPECTATOR }, once(signal, keyOf(tableId)?.token));
  const held = now.table?.ownSeats ?? [];
  if (held.some(({ id }) => seats.includes(id))) return;
  // A browser has one token for a table, and a new one would lose it the seats that it holds.
  if (held.length) throw new Error(words().alreadySeated);
  await sit(remember(table, { token: randomText(), salt: "" }), invite, "", "", signal);
}

/** The tables that this browser has a key to, and that the host still has. */
export async function listOwnTables(signal: AbortSignal): Promise<Table[]> {
  const keys = keptTables().map((tableId) => ({ tableId, token: keyOf(tableId)?.token }));
  const tables: Table[] = [];
  for (let first = 0; first < keys.length; first += MOST_LISTED) {
    tables.push(...(await host.listTables({ tables: keys.slice(first, first + MOST_LISTED) }, once(signal))).tables);
  }
  return tables;
}
