import { judgeWith } from '@breakroom/server';
import { GAMES } from './games';

export default judgeWith(GAMES);
