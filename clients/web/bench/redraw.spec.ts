// Times each click that plays a move: from the click until the frame that shows the server's answer has been painted.
import { DUEL, QUARTERMASTER, test } from "../tests/table";

declare global {
  interface Window {
    redraws: number[];
  }
}

/** Runs in the page. The table has been redrawn when the log or the question first changes after a move was sent. */
function timeRedraws() {
  window.redraws = [];
  let lastClick = 0;
  let isTiming = false;
  // The table has its default speed, and the bot's moves are skipped once the player's own has been timed.
  setInterval(() => isTiming || document.querySelector<HTMLElement>('[aria-keyshortcuts="S"]')?.click(), 100);
  let clicked: number | undefined;
  addEventListener("click", (event) => (lastClick = event.timeStamp), true);
  const send = fetch;
  window.fetch = (url, options) => {
    if (typeof url === "string" && url.endsWith("PlayMove")) [clicked, isTiming] = [lastClick, true];
    return send(url, options);
  };
  const observer = new MutationObserver((changes) => {
    const since = clicked;
    const isAnswer = ({ target, type }: MutationRecord) =>
      type === "attributes" ? (target as HTMLElement).dataset.settled : target.parentElement?.closest(".log");
    if (since === undefined || !changes.some(isAnswer)) return;
    clicked = undefined;
    // A message posted from a frame's callback arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      window.redraws.push(performance.now() - since);
      isTiming = false;
    };
    requestAnimationFrame(() => port2.postMessage(null));
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-settled"],
  });
}

const VARIANTS = [
  { name: "Duel with Agora", game: DUEL, expansion: "Agora", opponent: "Second player" },
  { name: "Total War", game: QUARTERMASTER, expansion: "Total War", opponent: "Allies" },
];

for (const { name, game, expansion, opponent } of VARIANTS) {
  test(name, async ({ table, page }) => {
    await page.addInitScript(() => localStorage.setItem("turnkeeper.pace", "normal"));
    await table.start(game, [expansion], { [opponent]: "random" });
    await page.evaluate(timeRedraws);
    await table.play();
    const times = (await page.evaluate(() => window.redraws)).toSorted((a, b) => a - b);
    const [median, slowest] = [times[times.length >> 1], times.at(-1)].map((time) => time?.toFixed(0));
    if (!median || !slowest) throw new Error("no redraw was timed");
    console.log(`${name}: click to redraw, median ${median} ms, slowest ${slowest} ms, over ${times.length} moves`);
  });
}
