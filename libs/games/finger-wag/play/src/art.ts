import {
  MOVE_IDS,
  type BattleView,
  type CharmId,
  type MoveId,
  type RivalId,
  type ScarfId,
  type Side,
} from '@breakroom/finger-wag/rules';

export const POSES = ['idle', 'wag', 'hurt', 'faint'] as const;
export type Pose = (typeof POSES)[number];

export type Character = 'player' | RivalId;

export function characterOf(side: Side, { rival }: Pick<BattleView, 'rival'>): Character {
  return side === 'player' ? side : rival;
}

const fileOf = (name: string): string => `art/finger-wag/${name}.svg`;

/** Where the build puts the files of this library's `art` folder. */
export const ART = {
  cardBack: fileOf('card-back'),
  coin: fileOf('coin'),
  map: fileOf('map'),
  skull: fileOf('skull'),
  tell: fileOf('tell'),
  charm: (id: CharmId): string => fileOf(`charms/${id}`),
  move: (id: MoveId): string => fileOf(`moves/${id}`),
  scarf: (id: ScarfId): string => fileOf(`scarves/${id}`),
  /** The specification gives its rival a backdrop for each difficulty. */
  stage: ({ rival, difficulty }: Pick<BattleView, 'rival' | 'difficulty'>): string =>
    fileOf(rival === 'wildcard' ? `stages/${difficulty}` : `rivals/${rival}/stage`),
  creature: (character: Character, part: Pose | 'hand' | `${Pose}-scarf`): string =>
    fileOf(character === 'player' ? `player/${part}` : `rivals/${character}/${part}`),
} as const;

export function imageAt(src: string): HTMLImageElement {
  return Object.assign(new Image(), { src });
}

/** Whoever holds these keeps them in memory, so that no card is ever dealt without its picture. */
export function loadIcons(): HTMLImageElement[] {
  return [...MOVE_IDS.map(ART.move), ART.skull, ART.tell, ART.cardBack].map(imageAt);
}
