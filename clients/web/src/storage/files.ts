// The record files that this tab has opened, so that a reload or Back finds them again.
import { fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { MatchRecordSchema, type MatchRecord } from "../gen/turnkeeper/v1/referee_pb";
import { hashOf } from "../host/secrets";
import { words } from "../words";
import { tabShelf } from "./shelf";

/** No table's id has a dot. */
const PREFIX = "file.";

export const isFile = (source: string) => source.startsWith(PREFIX);

/** Gives the record's name in an address. */
export function keepFile(record: MatchRecord): string {
  const text = toJsonString(MatchRecordSchema, record);
  const source = PREFIX + hashOf(text).slice(0, 16);
  tabShelf.set(`turnkeeper.${source}`, text);
  return source;
}

export function keptFile(source: string): MatchRecord {
  const text = tabShelf.get(`turnkeeper.${source}`);
  if (!text) throw new Error(words().fileElsewhere);
  return fromJsonString(MatchRecordSchema, text);
}
