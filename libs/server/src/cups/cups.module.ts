import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { AuditModule } from '../audit/audit.module';
import { DailyModule } from '../daily/daily.module';
import { CupScorer } from './cup-scorer';
import { CupsController } from './cups.controller';
import { CupsRepository } from './cups.repository';
import { CupsService } from './cups.service';
import { TournamentsController } from './tournaments.controller';

@Module({
  imports: [AdminModule, AuditModule, DailyModule],
  controllers: [CupsController, TournamentsController],
  providers: [CupsService, CupScorer, CupsRepository],
  exports: [CupsRepository],
})
export class CupsModule {}
