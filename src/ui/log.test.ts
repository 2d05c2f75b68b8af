import { expect, test } from "vitest";
import { say } from "../kit/message.ts";
import { MessageLog } from "./log.ts";

const rows = (log, height = 2) => log.show(20, height).map((line) => line.map((part) => part.text).join(""));

test("a repeated message is counted", () => {
  const log = new MessageLog();
  for (let turn = 0; turn < 3; turn++) log.add([say("You wait.")]);
  expect(rows(log)).toEqual(["You wait. (x3)"]);
});

test("messages that were never on screen are kept, however many rows they take", () => {
  const log = new MessageLog();
  for (const text of ["One thing happens.", "Two.", "Three.", "A fourth happens."]) log.add([say(text)]);
  expect(rows(log)).toEqual(["One thing happens.", "Two. Three.", "A fourth happens."]);
  log.add([say("Five.")]);
  expect(rows(log)).toEqual(["A fourth happens.", "Five."]);
});
