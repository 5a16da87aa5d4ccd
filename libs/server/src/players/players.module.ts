import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { AuditModule } from '../audit/audit.module';
import { MeController } from './me.controller';
import { PlayersController } from './players.controller';
import { PlayersRepository } from './players.repository';
import { PlayersService } from './players.service';

@Module({
  imports: [AdminModule, AuditModule],
  controllers: [MeController, PlayersController],
  providers: [PlayersService, PlayersRepository],
})
export class PlayersModule {}
