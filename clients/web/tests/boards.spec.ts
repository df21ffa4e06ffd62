// What the boards show.
import { expect, type Page } from "@playwright/test";
import { choose } from "./choose";
import { duelAt, spotOf, totalWarAt } from "./positions";
import { PHONE, test } from "./table";

const DUEL = {
  age: 2,
  pawn: 5,
  cities: [{ coins: 9 }, { coins: 1, cards: ["workshop", "apothecary"] }],
  structure: [{ slot: 0, card: "walls" }, { slot: 1, card: "aqueduct" }, { slot: 2 }],
};
const BATTLE = {
  step: "play",
  countries: [
    { id: "germany", armies: ["germany", "eastern_europe", "mongolia"], hand: ["land_battle", "air_power"] },
    { id: "soviet_union", armies: ["moscow", "ukraine"], hand: ["build_army"] },
  ],
};

const popover = (page: Page) => page.locator(".popover.pinned");

test("Duel marks the opponent's move, shows the races, and says why a card is out of reach", async ({
  table,
  page,
}) => {
  await duelAt(table, [], DUEL);
  await choose(page, { id: "build:walls@0" });
  await table.settle();
  await expect(page.locator(".gap")).toHaveText(/Walls\s*built/);
  await expect(page.locator(".fresh")).toHaveAccessibleName("Walls");
  await expect(page.locator(".city .race b")).toHaveText(["7/9", "0/6", "0/9", "2/6"]);
  await expect(page.locator(".city .race.near")).toHaveCount(1);
  await expect(spotOf(table, "slot:1").locator(".price")).toHaveClass(/dear/);
  await spotOf(table, "slot:1").click();
  await expect(popover(page)).toContainText("6 coins (6 for missing resources), which is 6 too many");
});

test("a discarded card can be read in the pile", async ({ table, page }) => {
  await duelAt(table, [], { ...DUEL, discardPile: ["tavern"] });
  await spotOf(table, "discard_pile").click();
  await popover(page).getByText("Tavern", { exact: true }).click();
  await expect(popover(page).getByText("Gain 4 coins.")).toBeVisible();
});

test("no label names a slot or a track coordinate", async ({ table, page }) => {
  await duelAt(table, ["agora", "pantheon"], {
    age: 2,
    cities: [{ coins: 20 }, {}],
    structure: [0, 1].map((slot) => ({ slot, card: "conspirator" })),
    pantheon: { spaces: [{ space: 1, divinity: "minerva" }] },
  });
  for (const unwanted of [/slot/, /-\d|space \d/]) {
    await page.keyboard.press("m");
    expect(await page.locator("dialog .choice").count()).toBeGreaterThan(4);
    await expect(page.getByRole("dialog")).not.toContainText(unwanted);
    await page.locator("dialog .choice", { hasText: "Minerva" }).first().click();
    await table.settle();
  }
});

test("the map marks a battle and its loss, draws supply lines, and a card says why it cannot be played", async ({
  table,
  page,
}) => {
  await totalWarAt(table, BATTLE);
  // Germany and Eastern Europe are joined, and Mongolia is cut off.
  await expect(page.locator(".supply-lines path").first()).toHaveAttribute("d", /^M[\d ]+$/);
  await expect(spotOf(table, "space:mongolia").locator("[data-country=germany] .warning")).toBeVisible();
  await spotOf(table, "country:soviet_union").hover();
  await expect(page.locator(".supply-lines")).toHaveAttribute("data-country", "soviet_union");
  await spotOf(table, "card:hand:germany.air_power:0").click();
  await expect(popover(page)).toContainText(/Cannot be played\. \w/);
  await page.keyboard.press("Escape");

  await spotOf(table, "card:hand:germany.land_battle:0").click();
  await spotOf(table, "space:ukraine").click();
  await page.locator(".popover .choice").click();
  while ((await table.settle(), (await table.match()).decision?.country === "germany")) await table.play(1);
  await expect(spotOf(table, "space:ukraine").locator(".battle")).toBeVisible();
  await expect(spotOf(table, "space:ukraine").locator(".counter.lost")).toHaveAttribute("data-country", "soviet_union");
});

for (const [reducedMotion, animations] of [
  ["no-preference", ["fly"]],
  ["reduce", []],
] as const) {
  test(`a taken card flies off only if motion is welcome: ${reducedMotion}`, async ({ table, page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => localStorage.setItem("turnkeeper.pace", "slow"));
    await duelAt(table, [], DUEL, "second");
    const flights = await page.evaluateHandle(() => ({
      first: new Promise<string[]>((resolve) => {
        new MutationObserver(() => {
          const started = document.querySelector(".vacant")?.getAnimations({ subtree: true }) as
            CSSAnimation[] | undefined;
          if (started) resolve(started.map(({ animationName }) => animationName));
        }).observe(document.body, { childList: true, subtree: true });
      }),
    }));
    await choose(page, { id: "build:walls@0" });
    expect(await flights.evaluate(({ first }) => first)).toEqual(animations);
  });
}

for (const locale of ["en", "ja"]) {
  test(`nothing on a crowded map is printed over a name, in ${locale}`, async ({ guest }) => {
    const table = await guest({ locale, viewport: { width: 1366, height: 768 } });
    const europe = ["germany", "western_europe", "italy", "balkans", "eastern_europe"];
    await totalWarAt(table, {
      step: "play",
      countries: [
        { id: "germany", armies: [...europe, "ukraine"], navies: ["mediterranean_sea", "baltic_sea", "black_sea"] },
        { id: "italy", armies: europe.slice(0, 4), navies: ["mediterranean_sea", "caspian_sea"] },
        { id: "japan", armies: ["japan", "china", "southeast_asia", "india", "philippines"], navies: ["sea_of_japan"] },
        { id: "united_kingdom", armies: ["united_kingdom", "eastern_united_states"], navies: ["north_sea"] },
        { id: "united_states", armies: ["eastern_united_states", "western_united_states"], navies: ["north_sea"] },
      ],
    });
    await table.page.evaluate(() => document.fonts.ready);
    const overprinted = await table.page.locator(".world").evaluate((world) => {
      const boxes = [...world.querySelectorAll(".label, .counter .top, .star, .home, .strait")].map((part) => {
        const { left, right, top, bottom, height } = part.getBoundingClientRect();
        // A line of text has room above and below its letters.
        const slack = part.matches(".label") ? height / 5 : 0;
        return { spot: part.closest("[data-spot]")?.ariaLabel, left, right, top: top + slack, bottom: bottom - slack };
      });
      return boxes.flatMap((a, index) =>
        boxes
          .slice(0, index)
          .filter(
            (b) => a.spot !== b.spot && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
          )
          .map((b) => [a.spot, b.spot].join(" and ")),
      );
    });
    expect(overprinted).toEqual([]);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the map is dragged, pinched, and turns to a card's targets", async ({ table, page }) => {
    const countries = [{ id: "japan", hand: ["build_navy"] }];
    await totalWarAt(table, { step: "play", activeCountry: "japan", countries });
    const browser = await page.context().newCDPSession(page);
    const swipe = async (...fingers: [from: number, to: number][]) => {
      for (const [type, part] of [
        ["touchStart", 0],
        ["touchMove", 0.5],
        ["touchMove", 1],
      ] as const) {
        const touchPoints = fingers.map(([from, to], id) => ({ id, x: from + (to - from) * part, y: 300 }));
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const sea = spotOf(table, "space:sea_of_japan");
    const width = async () => (await sea.boundingBox())?.width ?? 0;
    await expect(sea).toBeInViewport();
    const before = await width();
    expect(before).toBeGreaterThan(40);
    await swipe([150, 120], [240, 270]);
    await expect.poll(width).toBeGreaterThan(before * 1.5);
    await swipe([20, 370]);
    await expect(sea).not.toBeInViewport();
    await expect(popover(page)).toHaveCount(0);
    await page.locator(".hand-card").tap();
    await expect(sea).toBeInViewport();
  });

  test("Duel keeps both purses in sight, and its cards can be tapped while a divinity is chosen", async ({
    table,
    page,
  }) => {
    await duelAt(table, ["agora", "pantheon"], {
      age: 1,
      structure: [
        { slot: 4, token: "greek" },
        { slot: 8, card: "lumber_yard" },
      ],
    });
    await choose(page, { id: "build:lumber_yard@8" });
    await expect(page.locator(".leaf")).toHaveCount(2);
    for (const tab of await page.locator(".panes button").all()) {
      await tab.tap();
      await expect(tab).toHaveAttribute("aria-pressed", "true");
      for (const purse of await page.locator(".status .purse").all()) await expect(purse).toBeInViewport({ ratio: 1 });
      const small = await page.locator("main [data-spot]:not(.mention)").evaluateAll((spots) =>
        spots
          .filter((spot) => {
            const { width, height } = spot.getBoundingClientRect();
            return width > 0 && Math.min(width, height) < 40;
          })
          .map((spot) => spot.dataset.spot),
      );
      expect(small).toEqual([]);
    }
  });
});
