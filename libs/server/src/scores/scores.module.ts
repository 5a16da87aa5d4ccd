import { API_PATH } from '@breakroom/contract';
import { Module, RequestMethod, type MiddlewareConsumer, type NestModule } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { AuditModule } from '../audit/audit.module';
import { DailyModule } from '../daily/daily.module';
import { LimitsModule } from '../limits/limits.module';
import { VerifyingModule } from '../verifying/verifying.module';
import { KeptBoards } from './kept-boards.middleware';
import { PostingController } from './posting.controller';
import { PostingRepository } from './posting.repository';
import { PostingService } from './posting.service';
import { RemovalController } from './removal.controller';
import { RemovalService } from './removal.service';
import { ReplayService } from './replay.service';
import { ScoresController } from './scores.controller';
import { ScoresRepository } from './scores.repository';
import { ScoresService } from './scores.service';

@Module({
  imports: [AdminModule, AuditModule, DailyModule, LimitsModule, VerifyingModule],
  controllers: [ScoresController, PostingController, RemovalController],
  providers: [
    ScoresService,
    ReplayService,
    ScoresRepository,
    PostingService,
    PostingRepository,
    RemovalService,
  ],
  exports: [ScoresRepository],
})
export class ScoresModule implements NestModule {
  configure(consumer: MiddlewareConsumer): void {
    consumer
      .apply(KeptBoards)
      .forRoutes({ path: `${API_PATH}/games/:game/scores`, method: RequestMethod.GET });
  }
}
