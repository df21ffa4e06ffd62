// The three ways to work the table.
import { expect, type BrowserContextOptions, type Locator, type Page } from "@playwright/test";
import { PHONE } from "./table";

export interface Input {
  name: string;
  device: BrowserContextOptions;
  /** A press of its own, which is never the rest of the one before. */
  press(target: Locator): Promise<void>;
  /** Presses `first` twice, 150 ms apart by the events' own clock. In between, `second` takes its place. */
  pressTwice(first: Locator, second: Locator): Promise<void>;
}

interface Point {
  x: number;
  y: number;
}

/** The events carry their own times, so a busy machine cannot turn a double click into two single ones. */
async function twice(first: Locator, second: Locator, send: (at: Point, timestamp: number, count: number) => unknown) {
  const box = await first.boundingBox();
  const at = { x: (box?.x ?? 0) + (box?.width ?? 0) - 20, y: (box?.y ?? 0) + (box?.height ?? 0) / 2 };
  const now = Date.now() / 1000;
  await send(at, now, 1);
  await second.waitFor();
  expect(await second.evaluate((button, { x, y }) => button.contains(document.elementFromPoint(x, y)), at)).toBe(true);
  await send(at, now + 0.15, 2);
}

const devTools = (page: Page) => page.context().newCDPSession(page);

export const INPUTS: Input[] = [
  {
    name: "mouse",
    device: {},
    async press(target) {
      await target.page().mouse.move(0, 0);
      await target.click();
    },
    async pressTwice(first, second) {
      const browser = await devTools(first.page());
      await twice(first, second, async (at, timestamp, clickCount) => {
        for (const type of ["mousePressed", "mouseReleased"] as const)
          await browser.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount, timestamp });
      });
    },
  },
  {
    name: "touch",
    device: PHONE,
    async press(target) {
      if (await target.evaluate((element) => element.matches(".choice"))) await target.page().waitForTimeout(700);
      await target.tap();
    },
    async pressTwice(first, second) {
      const browser = await devTools(first.page());
      await twice(first, second, async (at, timestamp) => {
        await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at], timestamp });
        await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      });
    },
  },
  {
    name: "keyboard",
    device: {},
    async press(target) {
      // The buttons of a move must be within the arrows' reach.
      if (await target.evaluate((element) => element.matches(".choice, .onward button"))) {
        do await target.page().keyboard.press("ArrowRight");
        while (!(await target.evaluate((element) => element === document.activeElement)));
      }
      await target.press("Enter");
    },
    async pressTwice(first, second) {
      const browser = await devTools(first.page());
      const key = (await first.getAttribute("aria-keyshortcuts")) ?? "";
      const now = Date.now() / 1000;
      await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, timestamp: now });
      await expect(second).toHaveAttribute("aria-keyshortcuts", key);
      // Pressed again, and then held for longer than any double press.
      await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, timestamp: now + 0.15 });
      await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, timestamp: now + 0.9, autoRepeat: true });
    },
  },
];
