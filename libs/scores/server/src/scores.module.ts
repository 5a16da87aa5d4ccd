import { Module, type DynamicModule } from '@nestjs/common';
import { APP_PIPE } from '@nestjs/core';
import { AdminController } from './admin/admin.controller';
import { Downloads } from './admin/downloads';
import { Importer } from './admin/importer';
import { BadRequestLimiter } from './callers/bad-request-limiter';
import { ByteAllowance } from './callers/byte-allowance';
import { MeController } from './callers/me.controller';
import { RateLimiter } from './callers/rate-limiter';
import { Challenges } from './daily/challenges';
import { DailyController } from './daily/daily.controller';
import { EntriesController } from './entries.controller';
import { GameCatalogue } from './game-catalogue';
import { GamesController } from './games.controller';
import { QueryPipe } from './http/validate';
import { describeApi } from './openapi/document';
import { DESCRIBE_API, OpenApiController } from './openapi/openapi.controller';
import { OPTIONS, SCORE_STORE, type ScoresOptions } from './options';
import { Intake } from './submitting/intake';
import { SubmissionsController } from './submitting/submissions.controller';
import { RunVerifier } from './verifying/run-verifier';

@Module({
  controllers: [
    GamesController,
    SubmissionsController,
    DailyController,
    EntriesController,
    MeController,
    AdminController,
    OpenApiController,
  ],
  providers: [
    BadRequestLimiter,
    ByteAllowance,
    Challenges,
    Downloads,
    Importer,
    Intake,
    RateLimiter,
    RunVerifier,
    { provide: APP_PIPE, useClass: QueryPipe },
  ],
})
export class ScoresModule {
  static forRoot(options: ScoresOptions): DynamicModule {
    const module: DynamicModule = {
      module: ScoresModule,
      providers: [
        { provide: OPTIONS, useValue: options },
        { provide: GameCatalogue, useValue: new GameCatalogue(options.games) },
        { provide: SCORE_STORE, useValue: options.store },
        { provide: DESCRIBE_API, useValue: () => describeApi(module, options) },
      ],
    };
    return module;
  }
}
