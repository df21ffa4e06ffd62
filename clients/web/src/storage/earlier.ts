// Release 0.1.0 hosted one match in the page and kept it in the browser. Its entry is read, and never changed.
import { fromBinary } from "@bufbuild/protobuf";
import { base64Decode } from "@bufbuild/protobuf/wire";
import { MatchRecordSchema, type MatchRecord } from "../gen/turnkeeper/v1/referee_pb";
import { browserShelf } from "./shelf";

const MATCH = "turnkeeper.match";
const ITS_TABLE = "turnkeeper.match.table";

export interface EarlierMatch {
  record: MatchRecord;
  /** For each seat, "person" or the name of a bot. */
  players: Record<string, string>;
  covers: boolean;
  /** The table at which it has gone on, if it has. */
  tableId: string | undefined;
}

/** Nothing if there is none, or it is damaged. */
export function earlierMatch(): EarlierMatch | undefined {
  try {
    const { record, players, covers } = JSON.parse(browserShelf.get(MATCH) ?? "") as EarlierMatch & { record: string };
    const tableId = browserShelf.get(ITS_TABLE);
    return { record: fromBinary(MatchRecordSchema, base64Decode(record)), players, covers, tableId };
  } catch {
    return undefined;
  }
}

export const noteEarlierMatchAt = (tableId: string) => browserShelf.set(ITS_TABLE, tableId);
