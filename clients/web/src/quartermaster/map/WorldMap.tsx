import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { usePicker } from "../../choosing/picker";
import { Card } from "../Card";
import { Flag } from "../pieces";
import { useTable } from "../table";
import { words } from "../words";
import { Ground } from "./Ground";
import { Passages, SupplyLines } from "./lines";
import { Place } from "./Place";
import { usePanZoom } from "./usePanZoom";
import { centresOf, HEIGHT, REGIONS, WIDTH } from "./world";

const spaceOf = (spot: string) => (spot.startsWith("space:") ? [spot.slice("space:".length)] : []);

export function WorldMap() {
  const { components, view, news, decision } = useTable();
  const picker = usePicker();
  const say = words();
  const { frame, sheet, camera } = usePanZoom();
  const show = (spaces: string[]) => camera.show(spaces.flatMap((space) => centresOf(space).slice(0, 1)));

  // The map turns to what can be chosen, else to what is happening, else to the country that is asked.
  const targets = [...picker.next.value.options].filter(([, options]) => options.some(({ idle }) => !idle));
  const foreseen = picker.shown.value.flatMap((option) => option.foreseen ?? []);
  const [sights = []] = [
    [...targets.map(([spot]) => spot), ...foreseen].flatMap(spaceOf),
    news.marks.filter(({ playing }) => playing).map(({ space }) => space),
    view.pieces.filter(({ country }) => country === decision?.country).map(({ space }) => space),
  ].filter((spaces) => spaces.length);
  useEffect(() => show(sights), [sights.join()]);
  useSignalEffect(() => {
    const { detail, element } = picker.open.value ?? picker.hovered.value ?? {};
    if (detail?.thing && element?.matches(".mention")) show([detail.thing]);
  });

  return (
    <section class="world" aria-label={say.map}>
      <div ref={frame} class="window">
        <svg ref={sheet} width={WIDTH} height={HEIGHT}>
          <Ground />
          <SupplyLines />
          <Passages />
          {REGIONS.map(({ space, centre }) => (
            <Place space={space} centre={centre} onFocus={() => camera.show([centre])} />
          ))}
        </svg>
      </div>
      <div class="zoom">
        <button aria-label={say.zoomIn} onClick={() => camera.zoomBy(1.6)}>
          +
        </button>
        <button aria-label={say.zoomOut} onClick={() => camera.zoomBy(1 / 1.6)}>
          −
        </button>
      </div>
      {view.effects.length > 0 && <p class="in-force">{view.effects.map(({ text }) => text).join(" · ")}</p>}
      {news.card && (
        <div key={news.card.id} class="spotlight" aria-hidden>
          <Flag country={news.card.country} team={components.teamOf(news.card.country)} />
          <Card components={components} id={news.card.id} />
        </div>
      )}
    </section>
  );
}
