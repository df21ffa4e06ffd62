import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { HEIGHT, WIDTH, type Point } from "./world";

/** Below this scale the names are too small to read, so the map opens on a part of the world. */
const LEGIBLE = 0.62;
/** At this scale a space is easy to tap. */
const CLOSE = 0.95;
const MARGIN = 45;

/** Lets `sheet` be dragged, pinched and wheeled inside `frame`. */
export function usePanZoom() {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<SVGSVGElement>(null);
  const camera = useMemo(() => {
    const behaviour = zoom<HTMLDivElement, unknown>().clickDistance(6);
    behaviour.translateExtent([
      [0, 0],
      [WIDTH, HEIGHT],
    ]);
    let whole = 1;
    /** What is being kept in sight, until the player moves the map. */
    let followed: Point[] | undefined = [];
    const box = () => frame.current as HTMLDivElement;

    function aim(scale: number, [x, y]: Point) {
      const { clientWidth: width, clientHeight: height } = box();
      const wanted = zoomIdentity.translate(width / 2 - x * scale, height / 2 - y * scale).scale(scale);
      const extent: [Point, Point] = [
        [0, 0],
        [width, height],
      ];
      behaviour.transform(select(box()), behaviour.constrain()(wanted, extent, behaviour.translateExtent()));
    }

    function isInSight(point: Point) {
      const [x, y] = zoomTransform(box()).apply(point);
      return x > 20 && y > 20 && x < box().clientWidth - 20 && y < box().clientHeight - 20;
    }

    /** Frames the points, as closely as is useful. If they are too far apart, it frames the first. */
    function follow(points: Point[]) {
      followed = points;
      const [first = [WIDTH * 0.38, HEIGHT * 0.35]] = points;
      const [xs, ys] = [[first, ...points].map(([x]) => x), [first, ...points].map(([, y]) => y)];
      const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      const fit = Math.min(
        box().clientWidth / (right - left + 2 * MARGIN),
        box().clientHeight / (bottom - top + 2 * MARGIN),
      );
      if (whole >= LEGIBLE || (box().clientWidth > 700 && whole > 0.4)) aim(whole, first);
      else if (fit < LEGIBLE) aim(CLOSE, first);
      else aim(Math.min(fit, CLOSE), [(left + right) / 2, (top + bottom) / 2]);
    }

    behaviour.on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      if (sourceEvent) followed = undefined;
      sheet.current?.classList.toggle("gliding", !sourceEvent && !!sheet.current.style.transform);
      sheet.current?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${k})`);
    });

    return {
      behaviour,
      resize() {
        whole = Math.min(box().clientWidth / WIDTH, box().clientHeight / HEIGHT);
        behaviour.scaleExtent([whole, Math.max(2.4, whole)]);
        if (followed) follow(followed);
        else behaviour.scaleBy(select(box()), 1);
      },
      /** Brings the points into sight. A map that the player has moved stays put while it shows any of them. */
      show(points: Point[]) {
        if (followed && points.every(isInSight)) followed = points.length ? points : followed;
        else if (followed) follow(points);
        else if (points[0] && !points.some(isInSight)) aim(zoomTransform(box()).k, points[0]);
      },
      zoomBy(factor: number) {
        followed = undefined;
        behaviour.scaleBy(select(box()), factor);
      },
    };
  }, []);
  useLayoutEffect(() => {
    if (!frame.current) return;
    select(frame.current).call(camera.behaviour).on("dblclick.zoom", null);
    const observer = new ResizeObserver(() => camera.resize());
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return { frame, sheet, camera };
}
