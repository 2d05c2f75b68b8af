// RLG327 files, as `check` knows them.

import { counted, listed } from "../../../kit/english.ts";
import type { FileKind } from "../../../kit/file-kind.ts";
import type { Reading } from "../../../kit/problems.ts";
import type { Pack } from "../content/model.ts";
import { dungeonGame } from "../game.ts";
import { CourseProblems } from "./course-problems.ts";
import { subjectOf } from "./description-entries.ts";
import { readMonsterDescriptions, readObjectDescriptions } from "./read-descriptions.ts";
import { markerOf, readDungeonFile } from "./read-dungeon.ts";
import { checkEncoding, signOfTextSave } from "./saved-as-text.ts";
import { withDescriptions } from "./with-descriptions.ts";

function dungeonFileKind(pack: Pack): FileKind {
  return {
    name: "rlg327-dungeon",
    ownStrictness: true,
    // The last test catches a file that was written with no marker, or a wrong one, by its top border.
    recognises: ({ bytes }) =>
      /^RLG327(?! )/i.test(markerOf(bytes)) ||
      signOfTextSave(bytes) !== undefined ||
      (bytes.length > 100 && bytes.subarray(30, 80).every((byte) => byte === 255)),
    check({ bytes }, { strict }) {
      const { content, problems } = readDungeonFile(bytes, strict);
      if (!content) return { problems };
      const { width, height, rooms, up, down } = content.layout;
      const stairs = content.format.countBytes > 0 ? `, stairs ${up.length} up and ${down.length} down` : "";
      return {
        problems,
        facts: { layout: content.format.name, width, height, rooms: rooms.length },
        brief: `${content.format.name}, ${counted(rooms.length, "room")}`,
        summary: [`Layout ${content.format.name}: ${width}x${height}, ${counted(rooms.length, "room")}${stairs}.`],
        game: () => dungeonGame({ pack, firstLayout: content.layout }),
      };
    },
  };
}

function descriptionKind<Kind extends { name: string }>(
  pack: Pack,
  noun: "monster" | "object",
  read: (text: string, strict: boolean) => Reading<readonly Kind[]>,
): FileKind {
  return {
    name: `rlg327-${noun}s`,
    ownStrictness: true,
    recognises: ({ text }) => subjectOf(text) === noun.toUpperCase(),
    check({ text, bytes }, { strict }) {
      const { content = [], problems } = read(text, strict);
      const ofEncoding = new CourseProblems(strict);
      checkEncoding(bytes, ofEncoding);
      const entries = content.map((kind) => kind.name);
      const names = listed(entries.length > 4 ? [...entries.slice(0, 3), `${entries.length - 3} more`] : entries);
      return {
        problems: [...ofEncoding.list(), ...problems],
        facts: { entries },
        brief: counted(entries.length, noun),
        summary: [`${counted(entries.length, noun)} loaded${names && `: ${names}`}.`],
        game: () => dungeonGame({ pack: withDescriptions(pack, { [`${noun}s`]: content }) }),
      };
    },
  };
}

/** `pack` supplies whatever a file does not. */
export function rlg327Kinds(pack: Pack): FileKind[] {
  return [
    descriptionKind(pack, "monster", readMonsterDescriptions),
    descriptionKind(pack, "object", readObjectDescriptions),
    dungeonFileKind(pack),
  ];
}
