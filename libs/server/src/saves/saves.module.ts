import { Module } from '@nestjs/common';
import { LimitsModule } from '../limits/limits.module';
import { PlayersModule } from '../players/players.module';
import { SavesController } from './saves.controller';
import { SavesRepository } from './saves.repository';
import { SavesService } from './saves.service';

@Module({
  imports: [LimitsModule, PlayersModule],
  controllers: [SavesController],
  providers: [SavesService, SavesRepository],
  exports: [SavesRepository],
})
export class SavesModule {}
