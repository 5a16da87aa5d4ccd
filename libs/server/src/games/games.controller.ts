import { API_PATH, type GameInfo } from '@breakroom/contract';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../openapi/operation';
import { GameCatalogue } from './game-catalogue';

@Controller(`${API_PATH}/games`)
@ApiTags('Scores')
export class GamesController {
  constructor(private readonly games: GameCatalogue) {}

  @Get()
  @Operation('List the games', { 200: 'Each mode of each game.' }, 'Games')
  listGames(): GameInfo[] {
    return this.games.offered.modes.map(({ rules: { id, version }, family = id, title }) => ({
      id,
      family,
      rules: version,
      title,
    }));
  }
}
