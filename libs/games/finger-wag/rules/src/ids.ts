/** The wildcard is the specification's rival. Orders here are part of Journey's rules. */
export const RIVAL_IDS = ['wildcard', 'bruiser', 'poisoner', 'turtle', 'starer', 'ghost'] as const;
export type RivalId = (typeof RIVAL_IDS)[number];

export const CHARM_IDS = [
  'puddle',
  'fang',
  'thorns',
  'battery',
  'monocle',
  'herb',
  'drum',
  'feather',
  'ember',
  'crown',
  'acorn',
  'straw',
] as const;
export type CharmId = (typeof CHARM_IDS)[number];

/** What bends the rules for one fighter: a charm, or a rival's own trait. */
export type TraitId = CharmId | RivalId;

export const SCARF_IDS = ['berry', 'stripes', 'dots', 'night', 'rainbow', 'gold'] as const;
export type ScarfId = (typeof SCARF_IDS)[number];
