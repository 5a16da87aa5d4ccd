import { Module } from '@nestjs/common';
import { AdminAccess } from './admin-access';
import { AdminTokenService } from './admin-token.service';
import { AdminController } from './admin.controller';

@Module({
  controllers: [AdminController],
  providers: [AdminAccess, AdminTokenService],
  exports: [AdminAccess],
})
export class AdminModule {}
