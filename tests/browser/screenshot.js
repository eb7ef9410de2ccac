// Makes the README's picture: one real game, on a laptop and on a guest's phone.

import { mkdirSync, writeFileSync } from "node:fs";

import { Browser, DESKTOP, ENTER, PHONE } from "./driver.js";
import { enter, isChoice, Node, openPage, play, setPace } from "./game.js";

const browser = await new Browser("chromium").start();
const { tab, guestUrl } = await openPage(browser, "--guests");
await setPace(tab, "Instant");
const phone = await enter(browser, guestUrl, "Ben");
await phone.run(() => void (document.documentElement.dataset.theme = "dark"));
for (const label of ["Play Ludo", "Star", "House rules", "Head start", "A one enters"]) {
  await tab.click(label);
}
await tab.click("Start the game");

// Far enough in for a lively board, and at a choice of Ann's.
await play([tab, phone], (_, answers) => answers > 36);
while ((await play([tab, phone], isChoice)) === phone) await phone.press(ENTER);
await tab.click("Hint");
await tab.point(await tab.find(".best"), []);

await tab.resize(DESKTOP, 1.5);
await phone.resize(PHONE, 1.5);
const shots = [await tab.screenshot(), await phone.screenshot()];
const sheet = await browser.open("about:blank");
await sheet.resize({ width: 1760, height: 864 });
await sheet.run((shots) => {
  document.body.style =
    "margin: 0; height: 864px; display: flex; gap: 32px; place-content: center; align-items: center; background: #4630b3";
  const images = shots.map((png, isPhone) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    image.style = isPhone
      ? "width: 360px; border: 12px solid #000; border-radius: 36px"
      : "width: 1280px; border-radius: 16px";
    return document.body.appendChild(image);
  });
  return Promise.all(images.map((image) => image.decode()));
}, shots);

mkdirSync("docs/images", { recursive: true });
writeFileSync("docs/images/browser.png", await sheet.screenshot(), "base64");
await browser.stop();
await Node.stopAll();
