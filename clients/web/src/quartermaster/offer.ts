// Where each move is offered on the table, and what its button says.
import { NO_OFFER, type Batch, type Offer, type Opener, type Option, type Tone } from "../choosing/offer";
import type { QuartermasterMove } from "../gen/turnkeeper/v1/quartermaster_pb";
import type { Decision } from "../gen/turnkeeper/v1/referee_pb";
import type { Table } from "./table";
import { words } from "./words";

type Listed = QuartermasterMove & { id: string; label: string };

const TONES: Record<string, Tone> = {
  build: "place",
  recruit: "place",
  deploy: "place",
  marshal: "move",
  reposition: "move",
  from: "move",
  battle: "attack",
  eliminate: "attack",
  eliminate_air: "attack",
  air_superiority: "attack",
  air_attack: "attack",
  reallocate: "quiet",
};

/** A hand can hold several copies of a card, each a spot of its own. */
export const cardSpot = (zone: string, card: string, copy = 0) => `card:${zone}:${card}:${copy}`;

export const movesOf = (decision: Decision | undefined): Listed[] =>
  decision?.moves.flatMap(({ id, label, game }) =>
    game.case === "quartermaster" ? { ...game.value, id, label } : [],
  ) ?? [];

function spotsOfCard({ view }: Table, { zone, card }: Listed): string[] {
  const copies = zone === "hand" ? view.secrets.flatMap(({ hand }) => hand.filter((id) => id === card)) : [card];
  return copies.map((_, copy) => cardSpot(zone, card, copy));
}

/** A card's targets show before it is played. Where the referee allows, card and target are then sent together. */
function cardOptions(table: Table, move: Listed, kind: string): Option[] {
  const { id, label, targets } = move;
  const say = words();
  const useful = [...new Set(targets.filter((target) => !target.changesNothing).map(({ space }) => space))];
  const names = useful.map((space) => table.components.name("spaces", space));
  return spotsOfCard(table, move).flatMap((spot): Option[] =>
    move.targetCanFollow
      ? targets.map((target) => ({
          moves: [id, target.move],
          label: `${label}${say.colon}${target.label}`,
          path: [spot, `space:${target.space}`],
          tone: TONES[target.verb],
          idle: target.changesNothing,
        }))
      : [
          {
            moves: [id],
            label,
            path: [spot],
            tone: move.verb === "discard" && kind === "play" ? "quiet" : undefined,
            note: targets.length ? say.targets(names.join(say.comma)) : undefined,
            foreseen: useful.map((space) => `space:${space}`),
          },
        ],
  );
}

function boardOptions({ components }: Table, move: Listed, { kind, moves }: Decision): Option[] {
  const { id, verb, country } = move;
  const spends = kind === "air_action" && move.usesCard && components.cards.get(move.usesCard);
  const option: Omit<Option, "path"> = {
    moves: [id],
    label: spends && spends.type === "air_power" ? words().spending(move.label, spends.name) : move.label,
    tone: ["pass", "done"].includes(verb) && moves.length > 1 ? "quiet" : TONES[verb],
    idle: move.changesNothing,
  };
  const space = move.space || move.fromSpace;
  const spot = space ? `space:${space}` : country && `country:${country}`;
  let paths: string[][] = [spot ? [spot] : []];
  if (verb === "reallocate") paths = [[`verb:${verb}`]];
  if (kind === "air_action" && spot) paths.push([`verb:${verb}`, spot]);
  if (verb === "air_defense" || verb === "air_attack" || verb === "name") paths.push([]);
  return paths.map((path) => ({ ...option, path }));
}

/** Beside the prompt stand the kinds of action that are on offer, and the cards that can be used out of turn. */
function openersOf(table: Table, moves: Listed[], options: Option[], kind: string): Opener[] {
  const verbs = Object.entries(words().verbs)
    .map(([verb, [title, line]]) => ({ spot: `verb:${verb}`, detail: { title, lines: [line] }, tone: TONES[verb] }))
    .filter(({ spot }) => options.some(({ path }) => path[0] === spot));
  const used = moves.filter(({ verb, card }) => verb === "use" && card && kind === "react");
  return [
    ...used.map(({ zone, card }) => ({ spot: cardSpot(zone, card), detail: table.components.describe(card) })),
    ...verbs,
  ];
}

/** Discards are ticked and sent together, if their number is fixed or it is the Discard step. */
function batchOf(table: Table, moves: Listed[], { kind, causes }: Decision): Batch | undefined {
  const discards = moves.filter(({ verb, zone }) => verb === "discard" && zone === "hand");
  const due = discards[0]?.picksLeft ?? 0;
  const anyNumber = kind === "discard_any" && causes.every((cause) => cause.kind !== "card");
  if (due < 2 && !anyNumber) return undefined;
  const at = new Map(discards.flatMap((move) => spotsOfCard(table, move).map((spot) => [spot, move] as const)));
  return {
    moves: new Map([...at].map(([spot, { id }]) => [spot, id])),
    optionFor(spots) {
      const say = words();
      if (!anyNumber && spots.length !== due) return say.ticked(spots.length, due);
      if (!spots.length) return undefined;
      const ticked = spots.flatMap((spot) => at.get(spot) ?? []);
      // Once the hand is empty, the referee ends the step by itself.
      const done = anyNumber && spots.length < at.size ? moves.filter(({ verb }) => verb === "done") : [];
      const [only] = ticked.length === 1 ? ticked : [];
      const label = only?.label ?? say.discardTicked(ticked.length);
      return {
        moves: [...ticked, ...done].map(({ id }) => id),
        label: anyNumber ? say.andEnd(label) : label,
        path: [],
      };
    },
  };
}

export function offerOf(table: Table): Offer {
  const { decision } = table;
  if (!decision) return NO_OFFER;
  const moves = movesOf(decision);
  const batch = batchOf(table, moves, decision);
  const options = moves
    .filter(({ verb }) => !batch || verb !== "discard")
    .flatMap((move) => (move.card ? cardOptions(table, move, decision.kind) : boardOptions(table, move, decision)));
  options.sort((a, b) => Number(a.tone === "quiet") - Number(b.tone === "quiet"));
  return { id: decision.decisionId, options, batch, openers: openersOf(table, moves, options, decision.kind) };
}
