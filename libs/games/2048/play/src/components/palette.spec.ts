import { coloursOf } from './palette';

const VALUES = Array.from({ length: 18 }, (_, index) => 2 ** (index + 1));

/** Relative luminance, as WCAG defines it. */
function luminance(colour: string) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const channel = parseInt(colour.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

it('gives each of the 18 tiles its own colour', () => {
  expect(new Set(VALUES.map((value) => coloursOf(value).face)).size).toBe(18);
});

it.each(VALUES)('gives the number on %i a contrast of at least 4.5', (value) => {
  const { face, ink } = coloursOf(value);
  const shades = [luminance(face) + 0.05, luminance(ink) + 0.05];
  expect(Math.max(...shades) / Math.min(...shades)).toBeGreaterThanOrEqual(4.5);
});
