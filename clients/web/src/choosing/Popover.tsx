import { autoUpdate, computePosition, flip, offset, shift, type Placement } from "@floating-ui/dom";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../table/game";
import { Buttons } from "./Buttons";
import { usePicker, type Pointed } from "./picker";
import { words } from "./words";

/** Beside the open spot, its detail and its options; beside one that is only pointed at, its detail. */
export function Popovers() {
  const picker = usePicker();
  const open = picker.open.value;
  const hovered = picker.hovered.value;
  return (
    <>
      {open && (
        <Popover key={open.spot} pointed={open} onLost={() => picker.close()}>
          <Onward />
          <div class="choices">
            <Buttons options={picker.shown.value} numbered />
          </div>
          <button class="close" aria-label={words().close} onClick={() => picker.back()}>
            ×
          </button>
        </Popover>
      )}
      {hovered && hovered.spot !== open?.spot && !hovered.element.closest("[data-legible]") && (
        <Popover key={`over ${hovered.spot}`} pointed={hovered} onLost={() => (picker.hovered.value = undefined)} />
      )}
    </>
  );
}

/** The spots that can follow the open one, by name, so that none has to be hunted for. */
function Onward() {
  const picker = usePicker();
  const { depth, options } = picker.next.value;
  if (depth < picker.trail.value.length) return null;
  const steps = [...options]
    .filter(([, through]) => through.some(({ early }) => !early))
    .map(([spot, through]) => ({
      element: document.querySelector<HTMLElement>(`main [data-spot="${spot}"]`),
      idle: through.every(({ idle }) => idle),
    }));
  const row = (title: string, idle: boolean) =>
    steps.some((step) => step.idle === idle) && (
      <div class={classes("onward", idle && "idle")}>
        <small>{title}</small>
        {steps
          .filter((step) => step.idle === idle)
          .map(({ element }) => (
            <button
              onClick={() => {
                element?.focus({ preventScroll: true });
                element?.dispatchEvent(new MouseEvent("click"));
              }}
            >
              {element?.getAttribute("aria-label")}
            </button>
          ))}
      </div>
    );
  return (
    <>
      {row(words().where, false)}
      {row(words().idle, true)}
    </>
  );
}

interface Props {
  pointed: Pointed;
  /** Called when its spot has left the table. */
  onLost: () => void;
  /** With these it stays open and can be pressed. */
  children?: ComponentChildren;
}

function Popover({ pointed: { element, detail }, onLost, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popover = box.current;
    if (!popover) return;
    popover.showPopover();
    const style = getComputedStyle(element);
    const placement = style.getPropertyValue("--opens") as Placement;
    const middleware = [
      offset(Number(style.getPropertyValue("--opens-gap"))),
      flip({ crossAxis: false, fallbackAxisSideDirection: "end" }),
      shift({ padding: 6, crossAxis: true }),
    ];
    const place = async () => {
      if (!element.isConnected) {
        onLost();
        return;
      }
      const { x, y } = await computePosition(element, popover, { strategy: "fixed", placement, middleware });
      popover.style.setProperty("--at", `${Math.round(x)}px ${Math.round(y)}px`);
    };
    const { top, bottom } = element.getBoundingClientRect();
    popover.classList.toggle("above", style.getPropertyValue("--sheet") === "away" && top + bottom > 1.1 * innerHeight);
    return autoUpdate(element, popover, () => void place(), { animationFrame: !!children });
  }, [element]);
  useLayoutEffect(() => {
    const others = [...document.querySelectorAll(`main [data-thing="${CSS.escape(detail.thing ?? "")}"]`)];
    const lit = element.matches(".mention") ? others.filter((other) => !other.matches(".mention")) : [];
    for (const other of lit) other.toggleAttribute("data-lit", true);
    return () => lit.forEach((other) => other.removeAttribute("data-lit"));
  }, [element]);
  return (
    <div
      ref={box}
      popover="manual"
      class={classes("popover", !!children && "pinned")}
      role={children ? "dialog" : "tooltip"}
      aria-label={detail.title}
    >
      <h3>
        {detail.title} {detail.kind && <small>{detail.kind}</small>}
      </h3>
      {detail.lines?.map((line) => line && <p>{line}</p>)}
      {detail.body?.()}
      {children}
    </div>
  );
}
