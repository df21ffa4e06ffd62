// Checks of what a screen looks like.
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/** Runs in the page. Names each text that is cut or broken in a word, and each needed thing that is out of sight. */
function findFlaws(): string[] {
  const flaws: string[] = [];
  const SLACK = 2;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
  const nameOf = (element: Element) =>
    `${element.parentElement?.classList[0] ?? ""} > ${element.localName}.${element.classList[0] ?? ""}`;
  const sticksOut = (inner: DOMRect, outer: DOMRect) => ({
    x: inner.left < outer.left - SLACK || inner.right > outer.right + SLACK,
    // A line's box is higher than its letters.
    y: inner.top < outer.top - inner.height / 4 || inner.bottom > outer.bottom + inner.height / 4,
  });

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node; (node = texts.nextNode());) {
    const [parent, text] = [node.parentElement, node.textContent ?? ""];
    // The map pans, and the earlier turns of the log were checked when they were the last.
    if (!parent || !text.trim() || parent.closest("svg, option, textarea, .unseen, .turn:not(:last-child)")) continue;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()];
    const scrolls = { x: false, y: false };
    for (let box: Element | null = parent; box; box = box === scope ? null : box.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(box);
      scrolls.x ||= overflowX === "auto";
      scrolls.y ||= overflowY === "auto";
      const edge = box === scope ? screen : box.getBoundingClientRect();
      const clips = { x: box === scope || overflowX !== "visible", y: box === scope || overflowY !== "visible" };
      const outs = lines.map((line) => sticksOut(line, edge));
      if ((["x", "y"] as const).some((axis) => clips[axis] && !scrolls[axis] && outs.some((out) => out[axis]))) {
        flaws.push(`cut: "${text}" in ${nameOf(parent)}`);
      }
      if (position === "fixed" && box !== scope) break;
    }
    for (const { 0: word, index } of lines.length > 1 ? text.matchAll(/\b[A-Za-z]{4,20}\b/g) : []) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = [...range.getClientRects()].map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > SLACK) flaws.push(`broken: "${word}" in ${nameOf(parent)}`);
    }
  }

  for (const needed of scope.querySelectorAll(
    ".top-bar > *, .frame > .status, .prompt, .prompt button, .score-sheet, .result .actions",
  )) {
    if (!needed.checkVisibility()) continue;
    const box = needed.getBoundingClientRect();
    if (
      box.left < -SLACK ||
      box.top < -SLACK ||
      box.right > screen.right + SLACK ||
      box.bottom > screen.bottom + SLACK
    ) {
      flaws.push(`off screen: ${nameOf(needed)}`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > screen.width || scrollHeight > screen.height) flaws.push("the page scrolls");
  return flaws;
}

export const flawsOf = (page: Page) => page.evaluate(findFlaws);

/** The serious and critical findings of axe-core. */
export async function barriersOf(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}
