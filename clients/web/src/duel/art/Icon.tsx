import { memo } from "../../drawing/memo";
import { CHAINS, DISC, EMBLEMS, ICONS, MYTHOLOGIES } from "./drawings";

export const Icon = memo(({ id, figure }: { id: string; figure?: number | string }) => {
  const [fill, outline, lines] = ICONS[id] ?? ["#fff", DISC];
  return (
    <svg class="icon" viewBox="-0.5 -0.5 21 21" aria-hidden={figure === undefined}>
      <path d={outline} fill={fill} />
      {lines && <path d={lines} fill="none" />}
      {figure !== undefined && (
        <text x="10" y={String(figure).length > 1 ? 14.2 : 15} font-size={String(figure).length > 1 ? 12.5 : 15}>
          {figure}
        </text>
      )}
    </svg>
  );
});

const BADGES = { chain: CHAINS, progress: EMBLEMS, mythology: MYTHOLOGIES };

/** A round badge with the sign of one chain, progress token or mythology. */
export const Badge = memo(({ of, id }: { of: keyof typeof BADGES; id: string }) => {
  return (
    <svg
      class={`icon medal of-${of}`}
      data-mythology={of === "mythology" ? id : undefined}
      viewBox="0 0 20 20"
      aria-hidden
    >
      <circle cx="10" cy="10" r="9.4" />
      <path d={BADGES[of][id]} />
    </svg>
  );
});
