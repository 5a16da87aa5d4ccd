import { suggestMove } from '@breakroom/2048/hint';
import type { Board } from '@breakroom/2048/rules';

addEventListener('message', ({ data }: MessageEvent<Board>) => {
  postMessage(suggestMove(data));
});
