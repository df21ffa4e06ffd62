// How the log tells of Duel's events. The Japanese is model-labelled.
import { DuelEventKind as Kind, type DuelEvent } from "../gen/turnkeeper/v1/duel_pb";
import type { Account } from "../log/account";
import { wording } from "../wording";

const DETAILS = [
  Kind.WONDERS_OFFERED,
  Kind.STRUCTURE_LAID,
  Kind.CARD_REVEALED,
  Kind.COINS_PAID,
  Kind.COINS_GAINED,
  Kind.CONTROL_CHANGED,
  Kind.DECREE_REVEALED,
  Kind.CONSPIRACY_RETURNED,
  Kind.DIVINITY_REVEALED,
  Kind.EXTRA_TURN_GRANTED,
  Kind.MATCH_ENDED,
];

type Retellings = Partial<Record<Kind, (seat: string, spaces: number) => string>>;

// The server's texts for these give positions on the track, which the board does not number.
const en: Retellings = {
  [Kind.PAWN_MOVED]: (seat, spaces) =>
    `${seat} pushes the conflict pawn ${spaces} ${spaces === 1 ? "space" : "spaces"}.`,
  [Kind.MILITARY_TOKEN_TAKEN]: (seat) => `${seat} takes a military token.`,
  [Kind.MILITARY_TOKEN_DISCARDED]: (seat) => `${seat} removes a military token.`,
  [Kind.MINERVA_PLACED]: (seat) => `${seat} puts Minerva on the military track.`,
  [Kind.PAWN_BLOCKED]: () => "Minerva halts the conflict pawn and leaves.",
};

const ja: Retellings = {
  [Kind.PAWN_MOVED]: (seat, spaces) => `${seat}が紛争コマを${spaces}マス進めました。`,
  [Kind.MILITARY_TOKEN_TAKEN]: (seat) => `${seat}が交戦トークンを取りました。`,
  [Kind.MILITARY_TOKEN_DISCARDED]: (seat) => `${seat}が交戦トークンを取り除きました。`,
  [Kind.MINERVA_PLACED]: (seat) => `${seat}がミネルヴァを軍事トラックに置きました。`,
  [Kind.PAWN_BLOCKED]: () => "ミネルヴァが紛争コマを止め、取り除かれました。",
};

const { words } = wording({ ...en, ids: {} }, { ...ja, ids: {} });

export function accountOfDuel({ kind, seat, position = 0, fromPosition = 0 }: DuelEvent): Account {
  const isHeading = kind === Kind.TURN_BEGAN || kind === Kind.AGE_BEGAN;
  const retell = words()[kind];
  return {
    kind: kind in Kind ? Kind[kind].toLowerCase() : "",
    side: seat,
    weight: isHeading ? "heading" : DETAILS.includes(kind) ? "detail" : "deed",
    retell: retell && ((name) => retell(name, Math.abs(position - fromPosition))),
  };
}
