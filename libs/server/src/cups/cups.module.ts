import { API_PATH } from '@breakroom/contract';
import { Module, type MiddlewareConsumer, type NestModule } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { AuditModule } from '../audit/audit.module';
import { DailyModule } from '../daily/daily.module';
import { ClosingMiddleware, ClosingService } from './closing.service';
import { CupCatalogue } from './cup-catalogue';
import { CupResultsRepository } from './cup-results.repository';
import { CupScorer } from './cup-scorer';
import { CupsController } from './cups.controller';
import { CupsRepository } from './cups.repository';
import { CupsService } from './cups.service';
import { FinalCups } from './final-cups';
import { PointsRepository } from './points.repository';
import { RunningCups } from './running-cups';
import { StandingsService } from './standings.service';
import { TournamentsController } from './tournaments.controller';
import { TournamentsService } from './tournaments.service';

@Module({
  imports: [AdminModule, AuditModule, DailyModule],
  controllers: [CupsController, TournamentsController],
  providers: [
    CupsService,
    CupCatalogue,
    CupsRepository,
    TournamentsService,
    StandingsService,
    RunningCups,
    FinalCups,
    CupScorer,
    PointsRepository,
    ClosingService,
    CupResultsRepository,
  ],
  exports: [CupsService, CupsRepository, ClosingService, CupResultsRepository, StandingsService],
})
export class CupsModule implements NestModule {
  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(ClosingMiddleware).forRoutes(`${API_PATH}/*path`);
  }
}
