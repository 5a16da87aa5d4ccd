import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { AuditModule } from '../audit/audit.module';
import { DailyModule } from '../daily/daily.module';
import { LimitsModule } from '../limits/limits.module';
import { VerifyingModule } from '../verifying/verifying.module';
import { PostingController } from './posting.controller';
import { PostingService } from './posting.service';
import { RemovalController } from './removal.controller';
import { RemovalService } from './removal.service';
import { ScoresController } from './scores.controller';
import { ScoresService } from './scores.service';

@Module({
  imports: [AdminModule, AuditModule, DailyModule, LimitsModule, VerifyingModule],
  controllers: [ScoresController, PostingController, RemovalController],
  providers: [ScoresService, PostingService, RemovalService],
})
export class ScoresModule {}
