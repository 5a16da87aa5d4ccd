import { API_PATH, type AuditLog } from '@breakroom/contract';
import { Controller, Get } from '@nestjs/common';
import { ForAdministrators } from '../admin/admin.guard';
import { Operation } from '../openapi/operation';
import { AuditService } from './audit.service';

@Controller(`${API_PATH}/admin/audit`)
@ForAdministrators()
export class AuditController {
  constructor(private readonly audit: AuditService) {}

  @Get()
  @Operation("Read administrators' last 1,000 changes", { 200: 'The newest first.' }, 'AuditLog')
  async readAuditLog(): Promise<AuditLog> {
    return { events: await this.audit.list() };
  }
}
