// No move by accident: looking is free, and only a button that names a move makes it.
import { expect } from "@playwright/test";
import { INPUTS } from "./inputs";
import { duelAt, expectSent, spotOf, totalWarAt } from "./positions";
import { test } from "./table";

const AIR_STEP = {
  step: "air",
  countries: [
    {
      id: "germany",
      armies: ["germany", "western_europe"],
      airForces: ["germany"],
      hand: ["air_power", "land_battle"],
    },
    { id: "united_kingdom", armies: ["united_kingdom"], navies: ["north_sea"], airForces: ["north_sea"] },
  ],
};

for (const input of INPUTS) {
  test.describe(`by ${input.name}`, () => {
    test.use(input.device);

    test("a card or a prepared conspiracy that is read and closed again stays where it is", async ({ table, page }) => {
      await duelAt(table, ["agora"], {
        age: 2,
        cities: [{ coins: 0 }, {}],
        structure: [{ slot: 0, card: "walls" }, { slot: 1 }],
        agora: { cities: [{ conspiracies: [{ conspiracy: "coup", prepared: true }] }] },
      });
      const popover = page.locator(".popover.pinned");
      for (const [spot, move] of [
        ["slot:0", "Discard Walls and gain 2 coins"],
        ["conspiracy:first:0", "Trigger Coup"],
      ] as const) {
        if (!(await spotOf(table, spot).isVisible())) await input.press(table.button("Your city"));
        await input.press(spotOf(table, spot));
        await expect(popover.locator(".choice")).toHaveAccessibleName(new RegExp(move));
        await input.press(spotOf(table, spot));
        await expect(popover).toHaveCount(0);
      }
      await expectSent(table);
      await input.press(spotOf(table, "conspiracy:first:0"));
      await input.press(popover.locator(".choice"));
      await expectSent(table, ["trigger:coup"]);
    });

    test("a chamber and then its neighbour offer both moving and placing", async ({ table }) => {
      await duelAt(table, ["agora"], {
        age: 2,
        structure: [{ slot: 0, card: "politician_left" }, { slot: 1 }],
        agora: { chambers: [{ chamber: 1, cubes: [1, 0] }] },
      });
      await input.press(spotOf(table, "slot:0"));
      await input.press(table.button("Build Politician (left) for free"));
      await table.settle();
      await input.press(spotOf(table, "chamber:1"));
      await input.press(spotOf(table, "chamber:2"));
      await expect(table.button("Move a cube from chamber 1 to 2")).toBeVisible();
      await input.press(table.button("Place a cube in chamber 2"));
      await expectSent(table, ["build:politician_left@0"], ["place:2"]);
    });

    test("the rest of a double press on End the Air step does not lose a point", async ({ table }) => {
      await totalWarAt(table, AIR_STEP);
      const lose = table.button("Discard nothing, and lose 1 VP");
      await input.pressTwice(table.button("End the Air step"), lose);
      await expectSent(table, ["pass"]);
      await input.press(lose);
      await expectSent(table, ["pass"], ["done"]);
    });

    test("the Air step tells its actions apart, and sets idle targets aside", async ({ table, page }) => {
      await totalWarAt(table, AIR_STEP);
      await expect(spotOf(table, "space:western_europe")).toHaveAttribute("data-tone", /place/);
      await expect(spotOf(table, "space:western_europe")).toHaveAttribute("data-tone", /move/);
      for (const space of ["balkans", "germany"]) {
        await expect(spotOf(table, `space:${space}`)).toHaveAttribute("data-idle");
        await input.press(spotOf(table, `space:${space}`));
        await expect(page.locator(".popover .choice").first()).toContainText("Changes nothing on the board");
        await input.press(table.button("Close"));
      }
      await expectSent(table);
      await input.press(table.button("Deploy"));
      await expect(page.locator(".place[data-tone]")).toHaveCount(1);
      await input.press(page.locator(".onward").getByRole("button", { name: "Western Europe" }));
      await input.press(page.getByRole("button", { name: /^Deploy .* spending Air Power/ }));
      await expectSent(table, ["deploy:western_europe:germany"]);
    });

    test("Air Defense and Air Attack have buttons beside Pass", async ({ table, page }) => {
      await totalWarAt(table, {
        step: "play",
        countries: [
          {
            id: "germany",
            armies: ["germany", "eastern_europe"],
            airForces: ["eastern_europe"],
            hand: ["land_battle"],
          },
          { id: "soviet_union", armies: ["moscow", "ukraine"], airForces: ["ukraine"], hand: ["build_army"] },
        ],
      });
      await input.press(spotOf(table, "card:hand:germany.land_battle:0"));
      await input.press(page.locator(".onward").getByRole("button", { name: "Ukraine" }));
      await input.press(page.locator(".popover .choice"));
      await table.settle();
      for (const name of [/on Air Defense/, /on an Air Attack/]) {
        await expect(page.locator(".prompt .choice")).toHaveCount(2);
        await input.press(page.locator(".prompt").getByRole("button", { name }));
        await table.settle();
      }
      await expectSent(
        table,
        ["play:germany.land_battle", "battle:ukraine:soviet_union"],
        ["air_defense"],
        ["air_attack:eastern_europe"],
      );
    });

    test("Build Navy shows its targets first, can be put back, and is sent with its target", async ({
      table,
      page,
    }) => {
      await totalWarAt(table, { step: "play", countries: [{ id: "germany", hand: ["build_navy", "build_army"] }] });
      const card = spotOf(table, "card:hand:germany.build_navy:0");
      const lit = page.locator(".place[data-offered]");
      await input.press(card);
      await expect(lit).toHaveAccessibleName("Baltic Sea");
      await input.press(table.button("Close"));
      await expect(lit).toHaveCount(0);
      await input.press(card);
      await input.press(lit);
      await expectSent(table);
      await input.press(page.getByRole("button", { name: /^Play Build Navy: .* Baltic Sea/ }));
      await expectSent(table, ["play:germany.build_navy", "build:baltic_sea:germany"]);
    });

    test("Reallocate Resources asks first, and discards are ticked and confirmed once", async ({ table, page }) => {
      const hand = ["build_army", "build_army", "build_navy", "sea_battle", "land_battle"];
      const tick = async (...cards: string[]) => {
        for (const card of cards) await input.press(spotOf(table, `card:hand:germany.${card}`));
      };
      const discards = (...cards: string[]) => cards.map((card) => `discard:germany.${card}`);
      await totalWarAt(table, { step: "play", countries: [{ id: "germany", hand }] });
      await expect(page.locator(".choice")).toHaveCount(0);
      await input.press(table.button("Reallocate Resources"));
      await input.press(table.button("Reallocate Resources for 3 cards"));
      await table.settle();
      await tick("build_army:0", "build_army:1");
      await expect(page.locator(".choice")).toHaveCount(0);
      await tick("sea_battle:0");
      await input.press(table.button("Discard these 3 cards"));
      await expectSent(table, ["reallocate"], discards("build_army", "build_army", "sea_battle"));

      await totalWarAt(table, { step: "discard", countries: [{ id: "germany", hand }] });
      await tick("build_navy:0", "land_battle:0", "sea_battle:0", "land_battle:0");
      await expectSent(table);
      await input.press(table.button("Discard these 2 cards, and end the step"));
      await expectSent(table, [...discards("build_navy", "sea_battle"), "done"]);
    });
  });
}
