import type { ComponentChildren } from "preact";
import type { Entry } from "../drawing/Legend";
import { TYPE_SHAPES } from "./Card";
import type { Components } from "./catalog";
import { StraitSign } from "./map/lines";
import { TargetSign } from "./map/Place";
import { Counter, Shape, SHAPES } from "./pieces";
import { words } from "./words";

/** The marks of one setup. */
export function legendOf({ catalog }: Components): Entry[] {
  const { legend } = words();
  const drawn = (marks: ComponentChildren, meaning: string): Entry => [
    <svg class="map-sample" viewBox="-24 -18 48 48" aria-hidden>
      {marks}
    </svg>,
    meaning,
  ];
  const army = { country: "germany", team: "axis", kind: "army" };
  const navy = { country: "united_kingdom", team: "allies", kind: "navy" };
  const large = (mark: ComponentChildren) => <g transform="translate(0 5) scale(1.6)">{mark}</g>;
  const line = <path d="M-20 16 20-6" />;
  const air = catalog.countries.some(({ airForces }) => airForces);
  return [
    drawn(<Counter {...army} />, legend.army),
    drawn(<Counter {...navy} />, legend.navy),
    ...(air ? [drawn(<Counter {...army} airForce />, legend.airForce)] : []),
    drawn(<Counter {...navy} supplied={false} />, legend.unsupplied),
    drawn(<Counter {...army} protected />, legend.protected),
    drawn(<Counter {...navy} news="lost" />, legend.lost),
    drawn(large(<path class="battle" d={SHAPES.burst} />), legend.battle),
    drawn(<g class="supply-lines" data-country="italy" children={[line, line]} />, legend.supplyLine),
    drawn(large(<path class="star" d={SHAPES.star} />), legend.star),
    drawn(large(<path class="star partial" d={SHAPES.star} />), legend.partialStar),
    drawn(large(<path class="home" data-country="soviet_union" d={SHAPES.home} />), legend.home),
    drawn(large(<StraitSign team="axis" />), legend.axisStrait),
    drawn(large(<StraitSign team="allies" />), legend.alliedStrait),
    ...(["place", "attack", "move"] as const).map((tone) => drawn(large(<TargetSign tone={tone} />), legend[tone])),
    ...(["hand", "deck", "face_down"] as const).map((shape): Entry => [<Shape id={shape} />, legend[shape]]),
    ...catalog.cardTypes.map(({ id, name }): Entry => [<Shape id={TYPE_SHAPES[id] ?? ""} />, name]),
  ];
}
