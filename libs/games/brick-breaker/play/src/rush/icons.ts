import type { Item, PerkId } from '@breakroom/brick-breaker/rules';

/** A filled path on a 24 × 24 grid. The canvas and the page both draw these. */
interface Icon {
  readonly path: string;
  readonly colour: string;
  /** The radius of its badge's corners. An item's is square, and a perk's round. */
  readonly corner: number;
}

/** A `sweep` of 0 cuts a hole in the disc before it. */
const disc = (x: number, y: number, radius: number, sweep = 1): string =>
  `M${x - radius} ${y}a1 1 0 0 ${sweep} ${2 * radius} 0a1 1 0 0 ${sweep} ${-2 * radius} 0`;
const item = (colour: string, ...parts: string[]): Icon => ({
  colour,
  corner: 7,
  path: parts.join(''),
});
const perk = (colour: string, ...parts: string[]): Icon => ({
  ...item(colour, ...parts),
  corner: 18,
});

/** A perk's colour says what it is for. */
const POWER = '#c4b5fd';
const POINTS = '#fcd34d';
const CONTROL = '#5eead4';

// prettier-ignore
export const ICONS: Readonly<Record<Item | PerkId, Icon>> = {
  split: item('#67e8f9', disc(12, 6.5, 4.6), disc(5.5, 17, 4.6), disc(18.5, 17, 4.6)),
  wide: item('#86efac', 'M0 12l7-7v4.5h10V5l7 7-7 7v-4.5H7V19Z'),
  bomb: item('#fca5a5', disc(10.5, 14.5, 8.5), 'M13 7l5-6 4 3.5-5 6Z'),
  fire: item('#fdba74', 'M12 0c1 6 8 8 8 15a8 8 0 0 1-16 0c0-3 1.5-5 3-6.5.5 2 1.5 3 2.5 3C9 7 10 4 12 0Z'),
  laser: item('#f0abfc', 'M10.5 0h3v15h-3ZM3 5h3v10H3ZM18 5h3v10h-3ZM1 18h22v5H1Z'),
  net: item('#a5b4fc', 'M0 9h4a8 8 0 0 0 16 0h4A12 12 0 0 1 0 9Z', disc(12, 8, 4.5)),
  dare: item('#fde047', 'M1 3l10 9-10 9ZM23 3l-10 9 10 9Z'),

  twin: perk(POWER, disc(6, 12, 5.2), disc(18, 12, 5.2)),
  drill: perk(POWER, 'M12 0l4 7H8ZM7 9h10l2 4H5ZM4 15h16v3.5H4ZM9 20h6v4H9Z'),
  magnet: perk(CONTROL, 'M3 2h6v4H3ZM15 2h6v4h-6ZM3 7.5h6V13a3 3 0 0 0 6 0V7.5h6V13a9 9 0 0 1-18 0Z'),
  sticky: perk(CONTROL, disc(10, 12.5, 4.5), 'M1 17h22v5H1ZM14 7l3-3-2.5-2.5H22V9l-2.5-2.5-3 3Z'),
  spark: perk(POWER, 'M15 0 3 14h7l-1 10L21 9h-7.5Z'),
  lasting: perk(POWER, 'M4 1h16v4l-6 7 6 7v4H4v-4l6-7-6-7Z'),
  heart: perk(CONTROL, 'M12 22C5 16 1 12.5 1 8.5A5.8 5.8 0 0 1 12 6a5.8 5.8 0 0 1 11 2.5c0 4-4 7.5-11 13.5Z'),
  bank: perk(POINTS, 'M19 1h4v22h-4ZM4 22l-2-2.5L12.5 12 7 8l-2 2.5L3 3h8L9 5.5 18 12Z'),
  slim: perk(POINTS, 'M7 15h10v5H7ZM0 13l5 4.5L0 22ZM24 13l-5 4.5 5 4.5Z', disc(12, 7, 4)),
  midas: perk(POINTS, 'M8 4h8l2 7H6ZM2.5 13h7l2 7H.5ZM14.5 13h7l2 7h-11Z'),
  guard: perk(CONTROL, 'M12 1l9 3v8c0 5-4 9-9 11-5-2-9-6-9-11V4Z'),
  nova: perk(POWER, 'M12 0l2.5 7L21 3l-4 6.5 7 2.5-7 2.5 4 6.5-6.5-4L12 24l-2.5-7L3 21l4-6.5L0 12l7-2.5L3 3l6.5 4Z'),
  bullseye: perk(POWER, disc(12, 12, 11), disc(12, 12, 7.5, 0), disc(12, 12, 4)),
  overdrive: perk(POINTS, 'M12 0l10 9v5L12 5 2 14V9ZM12 10l10 9v5l-10-9-10 9v-5Z'),
  crowd: perk(POINTS, disc(12, 12, 3.6), disc(4.5, 4.5, 3.6), disc(19.5, 4.5, 3.6), disc(4.5, 19.5, 3.6), disc(19.5, 19.5, 3.6)),
};
