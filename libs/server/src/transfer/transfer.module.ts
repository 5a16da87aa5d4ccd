import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { AuditModule } from '../audit/audit.module';
import { CupsModule } from '../cups/cups.module';
import { DailyModule } from '../daily/daily.module';
import { SavesModule } from '../saves/saves.module';
import { VerifyingModule } from '../verifying/verifying.module';
import { ContestImportService } from './contest-import.service';
import { Downloads } from './downloads';
import { ExportRepository } from './export.repository';
import { ExportService } from './export.service';
import { ImportRepository } from './import.repository';
import { ImportService } from './import.service';
import { ProfileTransferRepository } from './profile-transfer.repository';
import { ResultTransferRepository } from './result-transfer.repository';
import { SheetImportService } from './sheet-import.service';
import { TransferController } from './transfer.controller';

@Module({
  imports: [AdminModule, AuditModule, CupsModule, DailyModule, SavesModule, VerifyingModule],
  controllers: [TransferController],
  providers: [
    Downloads,
    ExportService,
    ExportRepository,
    ImportService,
    SheetImportService,
    ImportRepository,
    ProfileTransferRepository,
    ContestImportService,
    ResultTransferRepository,
  ],
})
export class TransferModule {}
