import { Module, type DynamicModule } from '@nestjs/common';
import { AdminController } from './admin/admin.controller';
import { Importer } from './admin/importer';
import { MeController } from './callers/me.controller';
import { RateLimiter } from './callers/rate-limiter';
import { SignOn } from './callers/sign-on';
import { Challenges } from './daily/challenges';
import { DailyController } from './daily/daily.controller';
import { EntriesController } from './entries.controller';
import { GameCatalogue } from './game-catalogue';
import { GamesController } from './games.controller';
import { OpenApiController } from './openapi/openapi.controller';
import { OPTIONS, SCORE_STORE, type ScoresOptions } from './options';
import { SubmissionsService } from './submissions.service';
import { RunVerifier } from './verifying/run-verifier';

@Module({
  controllers: [
    GamesController,
    DailyController,
    EntriesController,
    MeController,
    AdminController,
    OpenApiController,
  ],
  providers: [Challenges, Importer, RateLimiter, RunVerifier, SignOn, SubmissionsService],
})
export class ScoresModule {
  static forRoot(options: ScoresOptions): DynamicModule {
    return {
      module: ScoresModule,
      providers: [
        { provide: OPTIONS, useValue: options },
        { provide: GameCatalogue, useValue: new GameCatalogue(options.games) },
        { provide: SCORE_STORE, useValue: options.store },
      ],
    };
  }
}
