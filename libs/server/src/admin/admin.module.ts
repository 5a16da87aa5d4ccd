import { Module } from '@nestjs/common';
import { AdminTokenService } from './admin-token.service';
import { AdminController } from './admin.controller';

@Module({
  controllers: [AdminController],
  providers: [AdminTokenService],
  exports: [AdminTokenService],
})
export class AdminModule {}
