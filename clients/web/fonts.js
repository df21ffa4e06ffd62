// Cuts the Japanese font down to the characters that the table and the games' texts use. Others, as in a player's name,
// come from the device's own font. Also gathers the fonts' licences, which must go wherever the fonts go.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";

const JAPANESE = "@fontsource/biz-udpgothic";
const PACKAGES = ["@fontsource-variable/alegreya", "@fontsource-variable/source-sans-3", JAPANESE];

async function textsIn(folder, names) {
  const files = (await readdir(folder, { recursive: true })).filter((file) => names.test(file));
  return Promise.all(files.map((file) => readFile(`${folder}/${file}`, "utf8")));
}

const texts = [...(await textsIn("src", /\.tsx?$/)), ...(await textsIn("../../server/turnkeeper/games", /\.toml$/))];
const kana = Array.from({ length: 0xc0 }, (_, index) => String.fromCodePoint(0x3040 + index));
const characters = [...new Set([...kana, ...texts.join("").replace(/\p{ASCII}/gu, "")])].join("");

await mkdir("src/fonts", { recursive: true });
for (const weight of [400, 700]) {
  const whole = await readFile(`node_modules/${JAPANESE}/files/biz-udpgothic-japanese-${weight}-normal.woff2`);
  const cut = await subsetFont(whole, characters, { targetFormat: "woff2", noLayoutClosure: true });
  await writeFile(`src/fonts/japanese-${weight}.woff2`, cut);
}
const licences = PACKAGES.map(async (name) => `${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`);
await writeFile("public/font-licences.txt", (await Promise.all(licences)).join("\n\n"));
