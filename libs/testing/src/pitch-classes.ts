const NAMES = ['C', 'Db', 'D', 'Eb', 'E', 'F', 'Gb', 'G', 'Ab', 'A', 'Bb', 'B'];

interface Piece {
  tones: readonly { wave: string; pitch: number }[];
  scale?: readonly number[];
}

/** The notes that a sound kit plays, in any octave, from C up. */
export function pitchClassesOf(kit: { sounds: Readonly<Record<string, Piece>>; music: Piece }) {
  const pitches = [...Object.values(kit.sounds), kit.music].flatMap(({ tones, scale = [0] }) =>
    tones.flatMap(({ wave, pitch }) => (wave === 'noise' ? [] : scale.map((up) => pitch + up))),
  );
  return NAMES.filter((_, note) => pitches.some((pitch) => pitch % 12 === note)).join(' ');
}
