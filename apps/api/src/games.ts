import { rules2048 } from '@breakroom/2048/rules';
import type { Game } from '@breakroom/scores/server';

export const GAMES: readonly Game[] = [{ rules: rules2048, title: { ko: '2048', en: '2048' } }];
