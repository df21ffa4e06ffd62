import { useMemo } from "preact/hooks";
import { usePicker } from "../../choosing/picker";
import { classes } from "../../table/game";
import { useTable } from "../table";
import { REGIONS } from "./world";

const STRIPES = { place: "#57b648", move: "#3f8fe0", attack: "#e8503a", other: "#f0b21e" };

/** The seas and the land. A click on a region is passed on to its name, which is the spot. */
export function Ground() {
  const { components, view } = useTable();
  const picker = usePicker();
  const pointed = (picker.hovered.value ?? picker.open.value)?.spot.replace(/^space:/, "") ?? "";
  const near = components.bordersOf(pointed);
  const isSea = (space: string) => components.spaces.get(space)?.terrain === "sea";
  const shallows = useMemo(
    () => REGIONS.map(({ space, sea }) => !isSea(space) && <path class="shallows" d={sea} />),
    [components],
  );
  const draw = (terrain: "sea" | "land") =>
    REGIONS.map((region, index) => {
      const { space } = region;
      if (isSea(space) !== (terrain === "sea")) return null;
      const marks = picker.marks(`space:${space}`);
      const lit = (marks["data-offered"] && !marks["data-idle"]) ?? marks["data-foreseen"];
      const [tone, otherTone] = marks["data-tone"]?.split(" ") ?? [];
      const holder = view.pieces.find((piece) => piece.space === space)?.country ?? "";
      const passOn = ({ currentTarget }: Event) => {
        const places = (currentTarget as SVGElement).ownerSVGElement?.querySelectorAll(".place");
        places?.item(index).dispatchEvent(new MouseEvent("click"));
      };
      return (
        <g key={index} onClick={passOn}>
          <path
            class={classes("region", terrain, near.includes(space) && "near", pointed === space && "pointed")}
            data-space={space}
            data-team={components.teamOf(holder) || undefined}
            d={region[terrain]}
          />
          {lit && <path class="stripes" fill={`url(#${tone && !otherTone ? tone : "other"})`} d={region[terrain]} />}
        </g>
      );
    });
  return (
    <>
      {Object.entries(STRIPES).map(([tone, colour]) => (
        <pattern id={tone} width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect width="9" height="9" fill="#fff8" />
          <rect width="3.5" height="9" fill={colour} opacity="0.6" />
        </pattern>
      ))}
      {draw("sea")}
      {shallows}
      {draw("land")}
    </>
  );
}
