import { downloaded, push } from "./browser.ts";
import { folder, jsonLines, undercroft } from "./command.ts";

export async function saveOf(page) {
  await push(page, "Menu");
  return (await downloaded(page, /^Download the save/)).text;
}
export const lastFrame = (args, commands, cwd = folder()) =>
  jsonLines(undercroft([...args, "--json"], { input: commands.join("\n"), cwd }).stdout).at(-1);
