import { Module } from '@nestjs/common';
import { DailyController } from './daily.controller';
import { DailyService } from './daily.service';
import { StreakRepository } from './streak.repository';
import { StreakService } from './streak.service';

@Module({
  controllers: [DailyController],
  providers: [DailyService, StreakService, StreakRepository],
  exports: [DailyService, StreakService],
})
export class DailyModule {}
