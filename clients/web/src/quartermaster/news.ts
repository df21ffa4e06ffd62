import type { QuartermasterEvent } from "../gen/turnkeeper/v1/quartermaster_pb";
import type { Event } from "../gen/turnkeeper/v1/referee_pb";

/** Something that happened in a space. */
export interface Mark {
  what: "placed" | "lost" | "battle";
  space: string;
  country: string;
  piece: string;
  text: string;
  /** It happens in the step being played out. */
  playing: boolean;
}

/** What has changed since the viewer's last move. */
export class News {
  readonly marks: Mark[] = [];
  readonly played = new Set<string>();
  readonly points = new Map<string, number>();
  /** The card of the step being played out. */
  card: { id: string; country: string } | undefined;

  constructor(events: Event[], playing: Event[]) {
    events.forEach(({ detail, text }, index) => {
      if (detail.case === "quartermaster") this.add(detail.value, text, index >= events.length - playing.length);
    });
  }

  private add({ country, kind }: QuartermasterEvent, text: string, playing: boolean) {
    const mark = (what: Mark["what"], space: string, piece = "") =>
      this.marks.push({ what, space, country, piece, text, playing });
    if (kind.case === "piecePlaced") mark("placed", kind.value.space, kind.value.piece);
    if (kind.case === "airForceMoved") mark("placed", kind.value.space, "air_force");
    if (kind.case === "pieceRemoved") mark("lost", kind.value.space, kind.value.piece);
    if (kind.case === "battled" || kind.case === "airSuperiority") mark("battle", kind.value.space);
    if (kind.case === "scored") this.points.set(kind.value.team, this.gainOf(kind.value.team) + kind.value.points);
    if (kind.case === "cardPlayed" || kind.case === "cardUsed") {
      this.played.add(kind.value.card);
      if (playing) this.card = { id: kind.value.card, country };
    }
  }

  gainOf(team: string): number {
    return this.points.get(team) ?? 0;
  }

  at(space: string): Mark[] {
    return this.marks.filter((mark) => mark.space === space);
  }
}
