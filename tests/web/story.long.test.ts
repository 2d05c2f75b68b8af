import { expect } from "vitest";
import { browserTest, exported, opened, push, see, starterStoryPage } from "../support/browser.ts";

browserTest("by touch alone, with undo, a hint, the map and a thing that is carried", async () => {
  const page = await opened({ address: starterStoryPage(), device: "phone" });
  for (const name of [
    /^East/,
    /^Take long ruler/,
    "Undo",
    /^Take long ruler/,
    "Map and belongings",
    "Long ruler",
    "Examine",
  ])
    await push(page, name);
  await see(page, "A yard of boxwood", ".latest");
  await push(page, "Map and belongings");
  await page.locator("dialog .room", { hasText: "Reading" }).tap();
  await push(page, "Hint");
  await see(page, "That ruler would make your arm a yard longer.", ".latest");
  for (const name of [/^Sweep shelf/, /^Unlock door/, /^South/]) await push(page, name);
  await see(page, "You have won.", ".latest");
  await push(page, "Start again");
  await see(page, "You only shut your eyes", ".latest");
});

browserTest("save and restore work, and outlast a reload", async () => {
  const page = await opened({ address: starterStoryPage() });
  await page.keyboard.type("east\nsave here\nwest\n");
  await page.reload();
  await see(page, "Shelves climb", ".latest");
  await page.keyboard.type("restore here\n");
  await see(page, "A desk fills most of it.", ".latest");
});

browserTest("by buttons alone, a barred way says why, and a story is saved, restored and rewound", async () => {
  const page = await opened({ address: starterStoryPage(), device: "phone" });
  await push(page, "South (not yet)");
  await see(page, /locked/, ".latest");
  for (const name of [/^East/, "Saves", /^Save /, /^West/, "Saves", /^Restore turn-1/, "Yes"]) await push(page, name);
  await see(page, "A desk fills most of it.", ".latest");
  const rewind = page.getByRole("button", { name: "Rewind" });
  for (let moves = 0; moves < 30 && (await rewind.count()) === 0; moves++) await push(page, /^(East|West)/);
  await push(page, "Rewind");
  expect(await page.getByRole("button", { name: "Start again" }).count()).toBe(0);
  await push(page, "Saves");
  await push(page, /^Rewind/);
  await see(page, "the story can be won from here", ".latest");
});

const CELLAR = `format: story/1
title: Cellar
start: hall
messages: { page_look: Peer }
things:
  lamp: { in: player, lit: true }
  chest: { in: hall, container: true, fixed: true, open: true }
  ned: { name: Ned, in: hall, topics: { about: the door, say: Say xyzzy. } }
rooms:
  hall: { name: Hall, dark: true, actions: { do: xyzzy, secret: true, then: { end: out } } }
endings: { out: { win: true, text: Daylight. } }
`;

browserTest(
  "on a phone, buttons reach topics, lamps and chests, and only the command box reaches a secret",
  async () => {
    const page = await opened({ address: exported({ "cellar.yaml": CELLAR }), device: "phone" });
    for (const name of [/Talk to Ned/, /Ask Ned about the door/, /Say goodbye/]) await push(page, name);
    expect(await page.locator(".story-options").innerText()).not.toMatch(/xyzzy|Ask Ned/i);
    for (const name of ["Map and belongings", "Lamp (lit)", "Put in chest"]) await push(page, name);
    await see(page, "You put the lamp in the chest.", ".latest");
    await push(page, "Peer");
    await page.getByLabel("Command", { exact: true }).fill("xyzzy");
    await push(page, "Send");
    await see(page, "Daylight.", ".latest");
  },
);
