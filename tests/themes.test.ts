import { describe, expect, test } from "vitest";
import { colourCode, textCode } from "../src/terminal/colour.ts";
import { THEMES } from "../src/ui/drawing/theme.ts";

const WORDS = ["text", "bright", "dim", "accent", "good", "warning", "bad"];
const FIGURES = "red orange yellow green cyan blue magenta brown white grey black".split(" ");

/** The colour that a terminal shows for a paint, as linear red, green and blue. */
function shown(paint, depth) {
  const [, , ...codes] = colourCode(paint, "text", depth).split(";").map(Number);
  const cube = (index) => [36, 6, 1].map((step) => [0, 95, 135, 175, 215, 255][Math.floor(index / step) % 6]);
  const rgb = depth === "true" ? codes : codes[0] < 232 ? cube(codes[0] - 16) : Array(3).fill(codes[0] * 10 - 2312);
  return rgb.map((byte) => (byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
}

const times = (matrix, vector) => matrix.map((row) => row.reduce((sum, part, at) => sum + part * vector[at], 0));

// biome-ignore format: a matrix
const TO_XYZ = [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];

/** The contrast ratio, as WCAG 2 defines it. */
function contrast(a, b) {
  const [darker, lighter] = [a, b].map((colour) => times(TO_XYZ, colour)[1] + 0.05).sort();
  return lighter / darker;
}

/** The difference between two colours, by CIE76. About 2 is just noticeable. */
function difference(a, b) {
  const [first, second] = [a, b].map((colour) => {
    const [x, y, z] = times(TO_XYZ, colour)
      .map((part, at) => Math.max(0, part) / [0.9505, 1, 1.089][at])
      .map((part) => (part > 0.008856 ? Math.cbrt(part) : 7.787 * part + 16 / 116));
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  });
  return Math.hypot(...first.map((part, at) => part - second[at]));
}

describe.each(Object.keys(THEMES).flatMap((name) => ["true", "256"].map((depth) => [name, depth])))(
  "%s, in %s colour",
  (name, depth) => {
    const colour = (ink) => shown(THEMES[name][ink], depth);
    const below = (least, measure, inks, backgrounds) =>
      inks.flatMap((ink) =>
        backgrounds
          .map((background) => [background, measure(colour(ink), colour(background))])
          .filter(([, value]) => value < least)
          .map(([background, value]) => `${ink} on ${background}: ${value.toFixed(1)}`),
      );
    const least = name === "high-contrast" ? 7 : 4.5;

    test("every ink is legible on its grounds", () => {
      expect([
        ...below(least, contrast, [...WORDS, ...FIGURES], ["paper", "panel", "litGround"]),
        ...below(least, contrast, WORDS, ["selection"]),
        ...below(least, contrast, ["bright"], ["danger", "tremor", "hollow"]),
        ...below(3, contrast, FIGURES, ["selection", "seenRock2"]),
        ...below(3, contrast, ["frame", "litFloor", "seenFloor"], ["paper", "panel", "litGround"]),
      ]).toEqual([]);
    });

    test("rock stands out from the unexplored", () => {
      const rock = Object.keys(THEMES[name]).filter((ink) => ink.includes("Rock"));
      expect(below(10, difference, rock, ["paper"])).toEqual([]);
    });
  },
);

// Simulations of colour blindness from Machado, Oliveira and Fernandes (2009), at full severity.
// biome-ignore format: matrices
const SIGHTS = {
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

function closestSignals(theme, sight, depth) {
  const [good, warning, bad] = ["good", "warning", "bad"].map((ink) => times(SIGHTS[sight], shown(theme[ink], depth)));
  return Math.min(difference(good, warning), difference(warning, bad), difference(good, bad));
}

test.each(Object.keys(SIGHTS))("the colour-blind theme keeps good, warning and bad apart under %s", (sight) => {
  for (const depth of ["true", "256"]) expect(closestSignals(THEMES["colour-blind"], sight, depth)).toBeGreaterThan(30);
});

test("which the dark theme does not", () => {
  expect(closestSignals(THEMES.dark, "deuteranopia", "true")).toBeLessThan(30);
});

test("no paint takes one of the 16 colours that vanishes on some popular scheme", () => {
  const basics = Object.values(THEMES).flatMap((theme) => Object.values(theme).map(({ basic }) => basic));
  expect(basics.filter((basic) => [0, 7, 8, 15].includes(basic))).toEqual([]);
});

test.each(Object.keys(THEMES))("among 16 colours, %s writes on a coloured ground in white", (name) => {
  const { bright, danger, hollow, tremor, paper } = THEMES[name];
  expect([danger, hollow, tremor, paper].map((background) => textCode(bright, background, "16"))).toEqual([
    "97",
    "97",
    "97",
    "",
  ]);
});
