import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { DailyModule } from '../daily/daily.module';
import { ActivityController } from './activity.controller';
import { ActivityRepository } from './activity.repository';
import { ActivityService } from './activity.service';

@Module({
  imports: [AdminModule, DailyModule],
  controllers: [ActivityController],
  providers: [ActivityService, ActivityRepository],
})
export class ActivityModule {}
