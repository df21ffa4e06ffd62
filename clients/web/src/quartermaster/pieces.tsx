import { memo } from "../drawing/memo";
import { language } from "../preferences";
import { classes } from "../table/game";

/** Letters tell the countries apart where colour cannot. */
const INITIALS: Record<string, { en: string; ja: string }> = {
  germany: { en: "DE", ja: "独" },
  united_kingdom: { en: "UK", ja: "英" },
  japan: { en: "JP", ja: "日" },
  soviet_union: { en: "SU", ja: "ソ" },
  italy: { en: "IT", ja: "伊" },
  united_states: { en: "US", ja: "米" },
  france: { en: "FR", ja: "仏" },
  china: { en: "CN", ja: "中" },
};

/** Each is centred on the origin, and about 20 wide. */
export const SHAPES: Record<string, string> = {
  army: "M-9 0H8L6 4H-7zM-5-4H2L3-3H10v1.4H3V0h-8z",
  navy: "M-10 0H10L6 4H-8zM-5-2.5h3V-6h2v3.5h4V0h-9z",
  air_force: "M-1-6h2l.5 4L8 1v2L1.2 1.5 1 4l2.5 1.5V7L0 6l-3.5 1V5.5L-1 4l-.2-2.5L-8 3V1l6.5-3z",
  star: "M0-7 1.9-2.4 6.8-2 3.1 1.2 4.2 6 0 3.4-4.2 6-3.1 1.2-6.8-2-1.9-2.4z",
  home: "M0-7 7-1H5v7H1.5V2h-3v4H-5v-7h-2z",
  burst: "M0-9 2-4 7-7 5-2 10 0 5 2 7 7 2 4 0 9-2 4-7 7-5 2-10 0-5-2-7-7-2-4z",
  cross: "M-4-6.5 0-2.5l4-4L6.5-4l-4 4 4 4L4 6.5l-4-4-4 4L-6.5 4l4-4-4-4z",
  plus: "M-1.8-6h3.6v4.2H6v3.6H1.8V6h-3.6V1.8H-6v-3.6h4.2z",
  arrow: "M-6-2H0v-4l7 6-7 6V2h-6z",
  strait: "M-7-4.5H2V-7l5 3.7L2 .4V-2h-9zM7 4.5H-2V7l-5-3.7 5-3.7V2h9z",
  hand: "M-9-3-3-6 1 5-5 7zM-1-7h8L6 6H3z",
  deck: "M-6-4h9V7h-9zM-3-7h9V4H4.5v-9.5H-3z",
  face_down: "M-5-7H5V7H-5zM0-4-3 0 0 4 3 0z",
  flag: "M-6-7h2V7h-2zM-3-7H8L5-3.5 8 0H-3z",
  bolt: "M2-8-5 1h4l-1 7 7-9H1z",
  factory: "M-8 7V-1l5-3v3l5-3v3h2v-6h3V7z",
  shield: "M0-7 6-5v5q0 5-6 8-6-3-6-8v-5z",
  chevrons: "M-6 0 0-6 6 0v-3L0-8-6-3zM-6 7 0 1 6 7V3L0-3-6 3z",
};

export const initialsOf = (country: string) => INITIALS[country]?.[language.value] ?? country;

export function Flag({ country, team }: { country: string; team: string }) {
  return (
    <span class="flag" data-country={country} data-team={team}>
      {initialsOf(country)}
    </span>
  );
}

export const Shape = memo(({ id }: { id: string }) => {
  return (
    <svg class="shape" viewBox="-10 -9 20 18" aria-hidden>
      <path d={SHAPES[id]} fill-rule="evenodd" />
    </svg>
  );
});

export interface CounterProps {
  country: string;
  team: string;
  kind: string;
  supplied?: boolean;
  protected?: boolean;
  airForce?: boolean;
  /** It has been placed or lost since the viewer's last move, or is being so now. */
  news?: "placed" | "lost";
  playing?: boolean;
}

/** A counter centred on the origin: square for the Axis, rounded for the Allies. */
export function Counter({ country, team, kind, supplied = true, airForce, news, playing, ...piece }: CounterProps) {
  const corner = team === "axis" ? 1 : 8;
  return (
    <g class={classes("counter", news, playing && "playing", piece.protected && "protected")} data-country={country}>
      {news && <rect class="ring" x="-17" y="-17" width="34" height="35" rx={corner + 4} />}
      <rect class="edge" x="-12.5" y="-11" width="25" height="26" rx={corner} />
      <rect class="top" x="-12.5" y="-13" width="25" height="26" rx={corner} />
      <path d={SHAPES[kind]} transform="translate(0 -5.5) scale(.95)" />
      <text y="10">{initialsOf(country)}</text>
      {news === "lost" && <path class="strike" d="M-12-12 12 12M12-12-12 12" />}
      {airForce && (
        <g transform="translate(12 14)">
          <circle r="7.5" />
          <path d={SHAPES.air_force} transform="scale(.75)" />
        </g>
      )}
      {!supplied && <path class="warning" d="M-13 6-5 20h-16zM-13 11v4M-13 17.5v.3" />}
    </g>
  );
}
