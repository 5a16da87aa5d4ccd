import type { CommonState } from './state';

/** The five states that a player sees. Only the ticks between them are part of a run. */
export type PlayStatus = 'idle' | 'playing' | 'paused' | 'gameover' | 'clear';

/** A key: `go` is Space, a click or a tap; `escape` is Esc; the rest are P, Q, R and S. */
export type Command = 'go' | 'pause' | 'escape' | 'quit' | 'restart' | 'scores';

export type Action =
  'start' | 'launch' | 'pause' | 'resume' | 'next-stage' | 'quit' | 'restart' | 'scores';

const BETWEEN_GAMES = {
  escape: 'quit',
  quit: 'quit',
  restart: 'restart',
  scores: 'scores',
} as const;

const ACTIONS: Readonly<Record<PlayStatus, Partial<Record<Command, Action>>>> = {
  idle: { go: 'start', scores: 'scores' },
  playing: { go: 'launch', pause: 'pause', escape: 'pause' },
  paused: { pause: 'resume', escape: 'resume', quit: 'quit' },
  clear: { go: 'next-stage', ...BETWEEN_GAMES },
  gameover: BETWEEN_GAMES,
};

export function actionOf(status: PlayStatus, command: Command): Action | undefined {
  return ACTIONS[status][command];
}

/** `clock` is what the rules cannot know: whether the player has begun, and whether they paused. */
export function statusOf(
  { phase }: Pick<CommonState, 'phase'>,
  clock: 'idle' | 'playing' | 'paused',
): PlayStatus {
  if (phase === 'over') return 'gameover';
  return phase === 'clear' ? 'clear' : clock;
}
