// Each table has an entry of its own, so that no tab and no new match can overwrite another's.
import { browserShelf } from "./shelf";

const PREFIX = "turnkeeper.table.";

/** What this browser keeps of a table. */
export interface Key {
  /** Holds every seat that the browser takes there. */
  token: string;
  /** The hash of the seed, as the host first gave it. */
  commitment: string;
  /** The browser's share of the deal; empty if it has none. */
  salt: string;
  /** The invitation to pass on to friends, if the browser has one. */
  invite: string;
  /** The table is covered while the device is passed between people. */
  covers: boolean;
  /** The position in a review that the match went on from, if it did. */
  review?: { source: string; step: number };
}

export function keyOf(tableId: string): Key | undefined {
  try {
    return JSON.parse(browserShelf.get(PREFIX + tableId) ?? "") as Key;
  } catch {
    return undefined;
  }
}

export function keep(tableId: string, key: Key): Key {
  browserShelf.set(PREFIX + tableId, JSON.stringify(key));
  return key;
}

export const forget = (tableId: string) => browserShelf.remove(PREFIX + tableId);

export const keptTables = () =>
  browserShelf.names().flatMap((name) => (name.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []));
