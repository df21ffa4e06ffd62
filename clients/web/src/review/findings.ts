import { create } from "@bufbuild/protobuf";
import type { Variant } from "../games";
import type { MatchRecord, Move } from "../gen/turnkeeper/v1/referee_pb";
import { ReviewSchema, type Mistake, type Review } from "../gen/turnkeeper/v1/table_pb";
import type { Route } from "../routes";
import { recordedPlayerOf, seatNameOf } from "../session/names";
import { teamOf } from "../table/ScoreSheet";

/** A position in a match: after `step` actions, and `move` moves into the next. */
export interface Place {
  step: number;
  move: number;
}

export const placeOf = ({ step, earlierMoves }: Mistake): Place => ({ step, move: earlierMoves.length });

/** Negative if `a` comes first. */
export const compare = (a: Place, b: Place) => a.step - b.step || a.move - b.move;

export const pointsOf = (share: number) => Math.round(100 * share);
export const percent = (share: number) => `${pointsOf(share)}%`;

/** A review as far as it has got, with the names that its match goes by. */
export class Findings {
  readonly review;
  readonly last;
  /** Every seat's, in the order of play. */
  readonly mistakes;
  /** The places worth stopping at, in order: the real choices, or every step where those are not yet known. */
  readonly stops: Place[];

  constructor(
    readonly source: string,
    readonly record: MatchRecord,
    readonly variant: Variant,
    review: Review | undefined,
    readonly isDone: boolean,
  ) {
    // A review has no teams until its work has begun.
    const teams = [...new Set(variant.seats.map(({ team }) => team))];
    this.review = review?.teams.length ? review : create(ReviewSchema, { teams });
    this.last = record.actions.length;
    this.mistakes = this.review.seats
      .flatMap(({ mistakes }) => mistakes)
      .sort((a, b) => compare(placeOf(a), placeOf(b)));
    const rated = this.review.chances.map(({ step }) => step);
    const reached = isDone ? this.last : (rated.at(-1) ?? 0);
    const unrated = Array.from({ length: this.last - reached }, (_, count) => reached + count);
    const places = this.mistakes.map(placeOf);
    const others = [...new Set([0, ...rated, ...unrated, this.last])].filter(
      (step) => !this.mistakeAt({ step, move: 0 }),
    );
    this.stops = [...places, ...others.map((step) => ({ step, move: 0 }))].sort(compare);
  }

  /** The first mistake of that step's action, from that move on. */
  mistakeAt({ step, move }: Place) {
    return this.mistakes.find((mistake) => mistake.step === step && mistake.earlierMoves.length >= move);
  }

  /** Each team's chance at the last real choice up to a step. Nothing where the work has yet to reach. */
  chancesAt(step: number) {
    const { chances } = this.review;
    const isKnown = this.isDone || step <= (chances.at(-1)?.step ?? -1);
    return isKnown ? (chances.findLast((point) => point.step <= step) ?? chances[0])?.chances : undefined;
  }

  /** A team's name, with its chance at a step if that is known. */
  standingOf(team: string, step: number | undefined) {
    const chance = step === undefined ? undefined : this.chancesAt(step)?.[this.review.teams.indexOf(team)];
    return chance === undefined ? this.teamNameOf(team) : `${this.teamNameOf(team)} ${percent(chance)}`;
  }

  routeTo({ step, move }: Place): Route {
    return move ? ["review", this.source, step, move] : ["review", this.source, step];
  }

  readonly nameOf = (seat: string) => recordedPlayerOf(this.record, this.variant, seat);

  /** A player's name, with their seat's where that says more. */
  fullNameOf(seat: string) {
    const [player, place] = [this.nameOf(seat), seatNameOf(this.variant, seat)];
    return player.includes(place) ? player : `${player} · ${place}`;
  }

  teamBehind(mistake: Mistake) {
    return this.review.seats.find(({ mistakes }) => mistakes.includes(mistake))?.team;
  }

  private teamNameOf(team: string) {
    return teamOf(this.variant.game, { seats: this.variant.seats, nameOf: this.nameOf }, team);
  }

  labelOf(move: Move | undefined) {
    return move ? this.variant.game.labelOf(move, this.nameOf) : "";
  }
}
