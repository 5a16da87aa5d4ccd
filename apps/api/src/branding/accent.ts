type Rgb = readonly number[];

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];
/** WCAG's least contrast for ordinary text. */
const MIN_CONTRAST = 4.5;
const STEP = 0.02;
/** From `tokens.css`: the page, the muted text, and the surface on which text is hardest to read. */
const THEMES = [
  { name: 'light', page: '#faf5ec', muted: '#6f5d4d', hardest: '#f2e9da', away: BLACK },
  { name: 'dark', page: '#191513', muted: '#bfaf9d', hardest: '#332b25', away: WHITE },
];

/**
 * The style sheet for a site's own colour, given as `#rrggbb`. Buttons take it as it is, with black
 * or white on them. Text takes the nearest shade that can be read in each theme.
 */
export function accentStyles(hex: string): string {
  const colour = rgbOf(hex);
  const shades = THEMES.map(({ name, page, muted, hardest, away }) => {
    const soft = mixUntil(mix(rgbOf(page), colour, 0.14), rgbOf(page), [rgbOf(muted)]);
    return { name, soft, text: mixUntil(colour, away, [soft, rgbOf(hardest)]) };
  });
  const byTheme = (shade: 'soft' | 'text'): string =>
    shades.map((theme) => `var(--if-${theme.name},${hexOf(theme[shade])})`).join(' ');
  const onColour = contrast(colour, WHITE) >= MIN_CONTRAST ? WHITE : BLACK;
  const tokens = {
    accent: byTheme('text'),
    'accent-soft': byTheme('soft'),
    'accent-glow': byTheme('soft'),
    'accent-fill': hex,
    'accent-edge': hexOf(mix(colour, BLACK, 0.3)),
    'on-accent': hexOf(onColour),
  };
  const declarations = Object.entries(tokens).map(([token, value]) => `--${token}:${value}`);
  return `html:root,html .dark-surface{${declarations.join(';')}}`;
}

/** Moves a colour towards another, no further than it takes to stand out from all of `others`. */
function mixUntil(colour: Rgb, towards: Rgb, others: readonly Rgb[]): Rgb {
  for (let share = 0; share < 1; share += STEP) {
    const mixed = mix(colour, towards, share);
    if (others.every((other) => contrast(mixed, other) >= MIN_CONTRAST)) return mixed;
  }
  return towards;
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, index) => Math.round(channel + ((to[index] ?? 0) - channel) * share));
}

function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function rgbOf(hex: string): Rgb {
  return [...Buffer.from(hex.slice(1), 'hex')];
}

function hexOf(colour: Rgb): string {
  return `#${Buffer.from(colour).toString('hex')}`;
}
