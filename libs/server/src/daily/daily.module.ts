import { Module } from '@nestjs/common';
import { BoardsRepository } from './boards.repository';
import { DailyController } from './daily.controller';
import { DailyService } from './daily.service';
import { StreakRepository } from './streak.repository';
import { StreakService } from './streak.service';
import { TriesRepository } from './tries.repository';
import { TriesService } from './tries.service';

@Module({
  controllers: [DailyController],
  providers: [
    DailyService,
    BoardsRepository,
    TriesService,
    TriesRepository,
    StreakService,
    StreakRepository,
  ],
  exports: [DailyService, BoardsRepository, TriesRepository, StreakService],
})
export class DailyModule {}
