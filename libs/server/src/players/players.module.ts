import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { AuditModule } from '../audit/audit.module';
import { CupsModule } from '../cups/cups.module';
import { DailyModule } from '../daily/daily.module';
import { LimitsModule } from '../limits/limits.module';
import { SavesRepository } from '../saves/saves.repository';
import { Downloads } from '../transfer/downloads';
import { ExportRepository } from '../transfer/export.repository';
import { MeController } from './me.controller';
import { OwnDataService } from './own-data.service';
import { PlayersController } from './players.controller';
import { PlayersRepository } from './players.repository';
import { PlayersService } from './players.service';
import { ProfileRepository } from './profile.repository';
import { ProfileService } from './profile.service';
import { PlayerDetailsController } from './player-details.controller';
import { PlayerDetailsRepository } from './player-details.repository';
import { PlayerDetailsService } from './player-details.service';

@Module({
  imports: [AdminModule, AuditModule, CupsModule, DailyModule, LimitsModule],
  controllers: [MeController, PlayerDetailsController, PlayersController],
  providers: [
    ProfileService,
    ProfileRepository,
    PlayerDetailsService,
    PlayerDetailsRepository,
    PlayersService,
    PlayersRepository,
    OwnDataService,
    // Its own, so that players' downloads cannot keep an administrator's waiting.
    Downloads,
    ExportRepository,
    SavesRepository,
  ],
  exports: [ProfileService, ProfileRepository, PlayerDetailsRepository],
})
export class PlayersModule {}
