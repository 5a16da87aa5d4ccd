import { runCheckerFor } from '@breakroom/server';
import { GAMES } from './games';

export default runCheckerFor(GAMES);
