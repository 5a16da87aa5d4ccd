import { judgeWith } from '@breakroom/scores/server';
import { GAMES } from './games';

export default judgeWith(GAMES);
