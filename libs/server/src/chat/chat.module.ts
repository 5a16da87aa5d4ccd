import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { CupsModule } from '../cups/cups.module';
import { DailyModule } from '../daily/daily.module';
import { ScoresModule } from '../scores/scores.module';
import { ChatOutbox } from './chat-outbox';
import { ChatSchedule } from './chat-schedule';
import { ChatWriter } from './chat-writer';
import { ChatController } from './chat.controller';
import { ChatRepository } from './chat.repository';

@Module({
  imports: [AdminModule, CupsModule, DailyModule, ScoresModule],
  controllers: [ChatController],
  providers: [ChatOutbox, ChatSchedule, ChatWriter, ChatRepository],
})
export class ChatModule {}
