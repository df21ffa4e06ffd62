import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { test } from "./table";

test("the script in the frontend guide plays in a browser", async ({ page, server }) => {
  const guide = readFileSync("../../docs/frontends.md", "utf8").replaceAll("http://localhost:8080/", server.judge.url);
  const script = /^```js\n(.*?)^```/ms.exec(guide)?.[1] ?? "";
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="icon.svg">' }),
  );
  await page.goto(`${server.judge.url}blank`);
  await page.evaluate(`(async () => {${script}})()`);
  await expect(page.getByRole("button")).toHaveCount(4);
  await page.getByRole("button").first().click();
  await expect(page.getByRole("button")).toHaveCount(3);
});
