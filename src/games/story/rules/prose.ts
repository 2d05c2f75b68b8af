// Turns an author's prose into the text that it shows in one world.
import { between, randomStream } from "../../../kit/random.ts";
import type { Prose, Variants } from "../content/logic.ts";
import type { Story } from "../content/model.ts";
import { holds, lightIn } from "./conditions.ts";
import { entryOf, type World } from "./world.ts";

export function renderProse(story: Story, prose: Prose, world: World): string {
  return prose
    .map(({ condition, text, otherwise, variants }) => {
      if (!holds(story, condition, world)) return otherwise;
      return variants ? variantShown(variants, world) : text;
    })
    .filter((text) => text !== "")
    .join(" ")
    .replace(/\{([^\s{}]+)\}/g, (whole, meter: string) => String(entryOf(world.meters, meter) ?? whole));
}

function variantShown({ id, order, texts }: Variants, { shown, luck }: World): string {
  const count = entryOf(shown, id) ?? 0;
  if (order === "cycle") return texts[count % texts.length]!;
  if (order === "sequence") return texts[Math.min(count, texts.length - 1)]!;
  return texts[between(randomStream(luck.seed, `text ${count} of ${id}`), 0, texts.length - 1)]!;
}

/** The world once the prose has been shown, in which each of its variants has moved on. */
export function afterShowing(story: Story, prose: Prose, world: World): World {
  let { shown } = world;
  for (const { condition, variants } of prose) {
    if (variants && holds(story, condition, world))
      shown = { ...shown, [variants.id]: (entryOf(shown, variants.id) ?? 0) + 1 };
  }
  return shown === world.shown ? world : { ...world, shown };
}

/** The description of the player's room, which depends on whether they can see. */
export function roomProse(story: Story, world: World): { readonly prose: Prose; readonly isDark: boolean } {
  const { text, darkText } = story.rooms.get(world.room)!;
  const isDark = !holds(story, lightIn(story, world.room), world);
  return { prose: isDark ? darkText : text, isDark };
}
