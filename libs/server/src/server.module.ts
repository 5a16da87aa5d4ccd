import { Database } from '@breakroom/storage';
import { Global, Module, type DynamicModule } from '@nestjs/common';
import { APP_PIPE } from '@nestjs/core';
import { ActivityModule } from './activity/activity.module';
import { AdminModule } from './admin/admin.module';
import { AuditModule } from './audit/audit.module';
import { ChatModule } from './chat/chat.module';
import { CupsModule } from './cups/cups.module';
import { DailyModule } from './daily/daily.module';
import { GameCatalogue } from './games/game-catalogue';
import { GamesModule } from './games/games.module';
import { ProxyHeaders } from './http/proxy-headers';
import { QueryPipe } from './http/validate';
import { describeApi } from './openapi/document';
import { DESCRIBE_API, OpenApiController } from './openapi/openapi.controller';
import { OPTIONS, type ServerOptions } from './options';
import { PlayersModule } from './players/players.module';
import { SavesModule } from './saves/saves.module';
import { ScoresModule } from './scores/scores.module';
import { TransferModule } from './transfer/transfer.module';

/** The whole REST API. It is global, so that every feature can inject what it exports. */
@Global()
@Module({
  imports: [
    GamesModule,
    ScoresModule,
    DailyModule,
    CupsModule,
    PlayersModule,
    SavesModule,
    TransferModule,
    AuditModule,
    ActivityModule,
    ChatModule,
    AdminModule,
  ],
  controllers: [OpenApiController],
  providers: [{ provide: APP_PIPE, useClass: QueryPipe }, ProxyHeaders],
})
export class ServerModule {
  static forRoot(options: ServerOptions): DynamicModule {
    const module: DynamicModule = {
      module: ServerModule,
      providers: [
        { provide: OPTIONS, useValue: options },
        {
          provide: GameCatalogue,
          useValue: new GameCatalogue(options.games, options.offeredGames),
        },
        { provide: Database, useValue: options.database },
        { provide: DESCRIBE_API, useValue: () => describeApi(module, options) },
      ],
      exports: [OPTIONS, GameCatalogue, Database, ProxyHeaders],
    };
    return module;
  }
}
