import { API_PATH } from '@breakroom/scores/contract';
import type { ScoreStore } from '@breakroom/scores/store';
import {
  Module,
  RequestMethod,
  type DynamicModule,
  type MiddlewareConsumer,
  type NestModule,
} from '@nestjs/common';
import { EntriesController } from './entries.controller';
import { GameCatalogue, type Game } from './game-catalogue';
import { GamesController } from './games.controller';
import { jsonBody } from './json-body';
import { RunVerifier } from './run-verifier';
import { SubmissionsService } from './submissions.service';
import { SCORE_STORE } from './tokens';

@Module({
  controllers: [GamesController, EntriesController],
  providers: [RunVerifier, SubmissionsService],
})
export class ScoresModule implements NestModule {
  static forRoot(games: readonly Game[], store: ScoreStore): DynamicModule {
    return {
      module: ScoresModule,
      providers: [
        { provide: GameCatalogue, useValue: new GameCatalogue(games) },
        { provide: SCORE_STORE, useValue: store },
      ],
    };
  }

  configure(consumer: MiddlewareConsumer): void {
    consumer
      .apply(jsonBody)
      .forRoutes({ path: `${API_PATH}/games/:game/scores`, method: RequestMethod.POST });
  }
}
