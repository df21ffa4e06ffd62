// Times each click that plays a move: from the click until the frame that shows the server's answer has been painted.
import { DUEL, QUARTERMASTER, test } from "../tests/table";

declare global {
  interface Window {
    redraws: number[];
  }
}

/** Runs in the page. The host stores each step just before it draws it. */
function timeRedraws() {
  window.redraws = [];
  let clicked: number | undefined;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on its own storage below.
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, key, value);
    const since = clicked;
    if (key !== "turnkeeper.match" || since === undefined) return;
    clicked = undefined;
    // A message posted from a frame's callback arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.redraws.push(performance.now() - since);
    requestAnimationFrame(() => port2.postMessage(null));
  };
}

const VARIANTS = [
  { name: "Duel with Agora", game: DUEL, expansion: "Agora", opponent: "Second player" },
  { name: "Total War", game: QUARTERMASTER, expansion: "Total War", opponent: "Allies" },
];

for (const { name, game, expansion, opponent } of VARIANTS) {
  test(name, async ({ table, page }) => {
    await table.start(game, [expansion], { [opponent]: "random" });
    await page.evaluate(timeRedraws);
    await table.play();
    const times = (await page.evaluate(() => window.redraws)).toSorted((a, b) => a - b);
    const [median, slowest] = [times[times.length >> 1], times.at(-1)].map((time) => time?.toFixed(0));
    if (!median || !slowest) throw new Error("no redraw was timed");
    console.log(`${name}: click to redraw, median ${median} ms, slowest ${slowest} ms, over ${times.length} moves`);
  });
}
