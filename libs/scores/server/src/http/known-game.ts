import { HttpStatus } from '@nestjs/common';
import type { GameCatalogue } from '../game-catalogue';
import { HttpProblem } from './problem';

export function requireGame(games: GameCatalogue, id: string): string {
  if (games.has(id)) return id;
  throw new HttpProblem(HttpStatus.NOT_FOUND, games.unknownGame);
}
