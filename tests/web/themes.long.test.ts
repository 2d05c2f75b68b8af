import { expect } from "vitest";
import { browserTest, faultsOnScreen, opened, push } from "../support/browser.ts";

browserTest("the theme follows the system until one is chosen, and that is remembered", async () => {
  const page = await opened({ colorScheme: "light" });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await paper()).toBe("rgb(250, 247, 240)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(paper).toBe("rgb(12, 12, 16)");
  await push(page, "Options");
  await page.getByLabel("High contrast").check();
  await page.reload();
  await expect.poll(paper).toBe("rgb(0, 0, 0)");
  expect(await faultsOnScreen(page)).toEqual([]);
});

browserTest("the audit itself can fail", async () => {
  const page = await opened({ device: "phone" });
  await page.evaluate(() =>
    document.querySelector("main").insertAdjacentHTML("beforeend", '<button style="width: 500px"></button>'),
  );
  expect(await faultsOnScreen(page)).toEqual([expect.stringMatching(/^button-name/), "the page is 500 pixels wide"]);
});
