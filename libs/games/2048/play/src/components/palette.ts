export interface TileColours {
  readonly face: string;
  readonly ink: string;
}

const DARK = '#3b2312';
const LIGHT = '#ffffff';
const HIGHEST: TileColours = { face: '#5c0a2e', ink: '#ffe9a8' };

/** From 2 to 262144: embers, then jewels up to the gold of 2048, then cooler stones beyond it. */
const PALETTE: readonly TileColours[] = [
  { face: '#fdf4e3', ink: DARK },
  { face: '#f6deb0', ink: DARK },
  { face: '#fbbd72', ink: DARK },
  { face: '#f8994f', ink: DARK },
  { face: '#f4795a', ink: DARK },
  { face: '#d23a2a', ink: LIGHT },
  { face: '#f597b8', ink: DARK },
  { face: '#c2337f', ink: LIGHT },
  { face: '#8549cc', ink: LIGHT },
  { face: '#2f6bd8', ink: LIGHT },
  { face: '#ffcb2e', ink: DARK },
  { face: '#8fdc9f', ink: DARK },
  { face: '#0f7d5c', ink: LIGHT },
  { face: '#74d6ea', ink: DARK },
  { face: '#0d5a82', ink: LIGHT },
  { face: '#cbb8ff', ink: DARK },
  { face: '#1b1425', ink: '#ffcb2e' },
  HIGHEST,
];

export function coloursOf(value: number): TileColours {
  return PALETTE[Math.log2(value) - 1] ?? HIGHEST;
}
