import { API_PATH, activityQuerySchema, type Activity } from '@breakroom/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { createZodDto } from 'nestjs-zod';
import { ForAdministrators } from '../admin/admin.guard';
import { Operation } from '../openapi/operation';
import { ActivityService } from './activity.service';

class ActivityQuery extends createZodDto(activityQuerySchema) {}

@Controller(`${API_PATH}/admin/activity`)
@ForAdministrators()
export class ActivityController {
  constructor(private readonly activity: ActivityService) {}

  @Get()
  @Operation('Count players and runs', { 200: 'By day, week, mode and team.' }, 'Activity')
  readActivity(@Query() { from, to }: ActivityQuery): Promise<Activity> {
    return this.activity.count(from, to);
  }
}
