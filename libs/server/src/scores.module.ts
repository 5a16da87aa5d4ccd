import { asSiteStore } from '@breakroom/storage';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_PIPE } from '@nestjs/core';
import { AdminController } from './admin/admin.controller';
import { AdminGuard } from './admin/admin.guard';
import { Audit } from './admin/audit';
import { Downloads } from './admin/downloads';
import { Importer } from './admin/importer';
import { PlayersController } from './admin/players.controller';
import { SpreadsheetImporter } from './admin/spreadsheet-importer';
import { TournamentsController } from './admin/tournaments.controller';
import { BadRequestLimiter } from './callers/bad-request-limiter';
import { ByteAllowance } from './callers/byte-allowance';
import { MeController } from './callers/me.controller';
import { RateLimiter } from './callers/rate-limiter';
import { CupScorer } from './cups/cup-scorer';
import { Cups } from './cups/cups';
import { CupsController } from './cups/cups.controller';
import { Challenges } from './daily/challenges';
import { DailyController } from './daily/daily.controller';
import { StreakController } from './daily/streak.controller';
import { EntriesController } from './entries.controller';
import { GameCatalogue } from './game-catalogue';
import { GamesController } from './games.controller';
import { QueryPipe } from './http/validate';
import { describeApi } from './openapi/document';
import { DESCRIBE_API, OpenApiController } from './openapi/openapi.controller';
import { OPTIONS, SCORE_STORE, SITE_STORE, type ScoresOptions } from './options';
import { RivalsController } from './rivals.controller';
import { Intake } from './submitting/intake';
import { SubmissionsController } from './submitting/submissions.controller';
import { RunVerifier } from './verifying/run-verifier';

@Module({
  controllers: [
    GamesController,
    SubmissionsController,
    DailyController,
    StreakController,
    RivalsController,
    CupsController,
    EntriesController,
    MeController,
    AdminController,
    PlayersController,
    TournamentsController,
    OpenApiController,
  ],
  providers: [
    AdminGuard,
    Audit,
    BadRequestLimiter,
    ByteAllowance,
    Challenges,
    CupScorer,
    Cups,
    Downloads,
    Importer,
    Intake,
    RateLimiter,
    RunVerifier,
    SpreadsheetImporter,
    { provide: APP_PIPE, useClass: QueryPipe },
  ],
})
export class ScoresModule {
  static forRoot(options: ScoresOptions): DynamicModule {
    const module: DynamicModule = {
      module: ScoresModule,
      providers: [
        { provide: OPTIONS, useValue: options },
        {
          provide: GameCatalogue,
          useValue: new GameCatalogue(options.games, options.offeredGames),
        },
        { provide: SCORE_STORE, useValue: options.store },
        { provide: SITE_STORE, useValue: asSiteStore(options.store) },
        { provide: DESCRIBE_API, useValue: () => describeApi(module, options) },
      ],
    };
    return module;
  }
}
