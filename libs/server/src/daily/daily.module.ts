import { Module } from '@nestjs/common';
import { DailyController } from './daily.controller';
import { DailyService } from './daily.service';
import { StreakService } from './streak.service';

@Module({
  controllers: [DailyController],
  providers: [DailyService, StreakService],
  exports: [DailyService],
})
export class DailyModule {}
