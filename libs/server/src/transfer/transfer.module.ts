import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { AuditModule } from '../audit/audit.module';
import { VerifyingModule } from '../verifying/verifying.module';
import { Downloads } from './downloads';
import { ExportService } from './export.service';
import { ImportService } from './import.service';
import { SpreadsheetImportService } from './spreadsheet-import.service';
import { TransferController } from './transfer.controller';

@Module({
  imports: [AdminModule, AuditModule, VerifyingModule],
  controllers: [TransferController],
  providers: [Downloads, ExportService, ImportService, SpreadsheetImportService],
})
export class TransferModule {}
