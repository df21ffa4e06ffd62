// Where each move is offered on the table, and what its button says.
import { NO_OFFER, type Offer, type Option } from "../choosing/offer";
import type { DuelMove } from "../gen/turnkeeper/v1/duel_pb";
import type { Decision } from "../gen/turnkeeper/v1/referee_pb";
import { SEATS } from "./catalog";
import { placeOnTrack, type Names, type Table } from "./table";
import { words } from "./words";

const DRAWN_ZONES = ["structure", "draft", "board", "own_city", "opposing_city", "pantheon"];

/** What a move chooses from a place that the table does not draw, such as the box. It is laid out in a tray. */
export function trayItemOf(move: DuelMove) {
  if (move.verb === "keep") return { list: "conspiracies", id: move.conspiracy } as const;
  if (move.slot !== undefined || DRAWN_ZONES.includes(move.zone)) return undefined;
  if (move.card) return { list: "cards", id: move.card } as const;
  if (move.progressToken) return { list: "progressTokens", id: move.progressToken } as const;
  return move.divinity ? ({ list: "divinities", id: move.divinity } as const) : undefined;
}

function pathOf({ view, viewer }: Table, move: DuelMove): string[] {
  const item = trayItemOf(move);
  const space = move.space ? [`space:${move.space}`] : [];
  const wonder = move.wonder ? [`wonder:${move.wonder}`] : [];
  const opponent = SEATS.find((seat) => seat !== viewer) ?? "";
  if (item) return [`tray:${item.id}`, ...space, ...wonder];
  if (move.slot !== undefined) return [`slot:${move.slot}`];
  if (move.space) return space;
  if (move.card) return [`card:${opponent}:${move.card}`, ...(move.ownCard ? [`card:${viewer}:${move.ownCard}`] : [])];
  if (move.wonder) return wonder;
  if (move.progressToken) return [`token:${move.progressToken}`];
  if (move.conspiracy) return [`conspiracy:${viewer}:${view.secrets?.conspiracies.indexOf(move.conspiracy) ?? 0}`];
  if (move.mythology) return [`deck:${move.mythology}`];
  if (move.position !== undefined) return [`track:${move.position}`];
  return [move.fromChamber, move.toChamber].filter(Boolean).map((chamber) => `chamber:${chamber}`);
}

/** The server's labels tell slots, track spaces and seats apart by number. On a table, pointing does that. */
export function labelOf(table: Names, move: DuelMove): string | undefined {
  const { components } = table;
  const say = words();
  if (move.verb === "start") return say.starts(table.nameOf(move.seat));
  if (move.position !== undefined) return say.trackMoves[move.verb]?.(placeOnTrack(table, move.position));
  if (move.slot === undefined) return undefined;
  const card = move.card ? components.get("cards", move.card).name : say.faceDownCard;
  const coins = move.price?.coins ?? 0;
  if (move.verb === "build") return say.build(card, coins, !!move.price?.chain);
  if (move.verb === "discard") return say.discard(card, move.gain);
  if (move.verb === "wonder") return say.buildWonder(components.get("wonders", move.wonder).name, card, coins);
  return move.verb === "prepare" ? say.prepare(components.get("conspiracies", move.conspiracy).name, card) : undefined;
}

/** The choice that a build brings. */
function sequelOf({ components, viewer }: Table, { leadsTo, targets }: DuelMove): Pick<Option, "note" | "foreseen"> {
  const say = words();
  const tokens = leadsTo === "progress_board";
  const names = targets.map((id) => components.get(tokens ? "progressTokens" : "cards", id).name);
  const opponent = SEATS.find((seat) => seat !== viewer) ?? "";
  return {
    note: say.sequels[leadsTo]?.(names.length > 5 ? say.cardCount(names.length) : names.join(say.comma)),
    foreseen: targets.map((id) => (tokens ? `token:${id}` : `card:${opponent}:${id}`)),
  };
}

export function offerOf(table: Table, decision: Decision | undefined): Offer {
  if (!decision) return NO_OFFER;
  const options = decision.moves.flatMap(({ id, label, game }): Option[] => {
    if (game.case !== "duel") return [{ moves: [id], label, path: [] }];
    const move = game.value;
    const path = pathOf(table, move);
    return [
      {
        moves: [id],
        label: labelOf(table, move) ?? label,
        path,
        // With many places to go to, the place is pointed at first.
        early: move.space || move.verb === "move_decree" ? undefined : true,
        tone: move.verb === "pass" || (move.verb === "discard" && decision.kind === "turn") ? "quiet" : undefined,
        ...sequelOf(table, move),
      },
    ];
  });
  // What gives something up comes after what builds something.
  options.sort((a, b) => Number(a.tone === "quiet") - Number(b.tone === "quiet"));
  return { id: decision.decisionId, options };
}
