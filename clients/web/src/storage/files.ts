// The record files that have been opened, so that a reload, Back or another tab finds them again.
import { fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { MatchRecordSchema, type MatchRecord } from "../gen/turnkeeper/v1/referee_pb";
import { hashOf } from "../host/secrets";
import { words } from "../words";
import { browserShelf, tabShelf } from "./shelf";

/** No table's id has a dot. */
const PREFIX = "file.";
/** A tab keeps all its own files. The browser keeps the latest, one to a line, in little of the room that seats need. */
const LATEST = "turnkeeper.files";
const MOST_LATEST_CHARACTERS = 400_000;

const sourceOf = (text: string) => PREFIX + hashOf(text).slice(0, 16);
const latest = () => browserShelf.get(LATEST)?.split("\n") ?? [];

function share(text: string) {
  if (text.length > MOST_LATEST_CHARACTERS) return;
  let room = MOST_LATEST_CHARACTERS;
  const fitting = [...new Set([text, ...latest()])].filter(({ length }) => (room -= length) >= 0);
  browserShelf.set(LATEST, fitting.join("\n"));
}

export const isFile = (source: string) => source.startsWith(PREFIX);

/** Gives the record's name in an address. */
export function keepFile(record: MatchRecord): string {
  const text = toJsonString(MatchRecordSchema, record);
  const source = sourceOf(text);
  tabShelf.set(`turnkeeper.${source}`, text);
  share(text);
  return source;
}

export function keptFile(source: string): MatchRecord {
  const text = tabShelf.get(`turnkeeper.${source}`) ?? latest().find((other) => sourceOf(other) === source);
  if (!text) throw new Error(words().fileElsewhere);
  return fromJsonString(MatchRecordSchema, text);
}
