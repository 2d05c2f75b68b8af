// RLG327 files, as `check` knows them.
import { counted, listed } from "../../../kit/english.ts";
import type { FileKind, Report } from "../../../kit/file-kind.ts";
import type { Reading } from "../../../kit/problems.ts";
import { subjectOf } from "./description-entries.ts";
import { readMonsterDescriptions, readObjectDescriptions } from "./read-descriptions.ts";
import { markerOf, readDungeonFile } from "./read-dungeon.ts";

export const DUNGEON_FILE_KIND: FileKind = {
  name: "rlg327-dungeon",
  ownStrictness: true,
  // The second test catches a file that was written with no marker, or a wrong one, by its top border.
  recognises: ({ bytes }) =>
    /^RLG327(?! )/i.test(markerOf(bytes)) ||
    (bytes.length > 100 && bytes.subarray(30, 80).every((byte) => byte === 255)),
  check({ bytes }, { strict }) {
    const { content, problems } = readDungeonFile(bytes, strict);
    if (!content) return { problems };
    const { width, height, rooms, up, down } = content.layout;
    const stairs = content.format.countBytes > 0 ? `, stairs ${up.length} up and ${down.length} down` : "";
    return {
      problems,
      facts: { layout: content.format.name, width, height, rooms: rooms.length },
      summary: [`Layout ${content.format.name}: ${width}x${height}, ${counted(rooms.length, "room")}${stairs}.`],
    };
  },
};

function descriptionReport(noun: string, { content = [], problems }: Reading<readonly { name: string }[]>): Report {
  const entries = content.map((kind) => kind.name);
  const names = listed(entries.length > 4 ? [...entries.slice(0, 3), `${entries.length - 3} more`] : entries);
  return {
    problems,
    facts: { entries },
    summary: [`${counted(entries.length, noun)} loaded${names && `: ${names}`}.`],
  };
}

export const DESCRIPTION_KINDS: readonly FileKind[] = [
  {
    name: "rlg327-monsters",
    ownStrictness: true,
    recognises: ({ text }) => subjectOf(text) === "MONSTER",
    check: ({ text }, { strict }) => descriptionReport("monster", readMonsterDescriptions(text, strict)),
  },
  {
    name: "rlg327-objects",
    ownStrictness: true,
    recognises: ({ text }) => subjectOf(text) === "OBJECT",
    check: ({ text }, { strict }) => descriptionReport("object", readObjectDescriptions(text, strict)),
  },
];
