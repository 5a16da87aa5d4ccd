import { PROPERTY_RUNS } from '@breakroom/testing';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { accentStyles } from './accent';

const TOKENS = readFileSync('libs/ui/src/styles/tokens.css', 'utf8');

/** A token's light and dark colours. */
function colours(css: string, token: string) {
  const found = new RegExp(`--${token}:([^;}]*)`).exec(css)![1]!.match(/#\w{6}/g)!;
  return [found[0], found.at(-1)!];
}

function contrast(...pair: string[]) {
  const [dark, light] = pair
    .map((hex) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const value = parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return light! / dark!;
}

it('keeps text readable on and in any accent, in both themes', () => {
  const hex = fc
    .integer({ min: 0, max: 0xffffff })
    .map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(hex, (accent) => {
      const css = accentStyles(accent) + TOKENS;
      const pairs = [
        ['on-accent', 'accent-fill'],
        ['text-muted', 'accent-soft'],
        ...['page', 'surface', 'sunken', 'accent-soft'].map((surface) => ['accent', surface]),
      ];
      for (const [text, surface] of pairs)
        for (const theme of [0, 1])
          expect(
            contrast(colours(css, text!)[theme]!, colours(css, surface!)[theme]!),
          ).toBeGreaterThanOrEqual(4.5);
    }),
    { ...PROPERTY_RUNS, examples: [['#ffffff'], ['#000000'], ['#777777'], ['#fee500']] },
  );
});
