import { Module } from '@nestjs/common';
import { BadRequestLimiter } from './bad-request-limiter';
import { ByteAllowance } from './byte-allowance';
import { PendingBodies } from './pending-bodies';
import { RateLimiter } from './rate-limiter';

@Module({
  providers: [BadRequestLimiter, ByteAllowance, PendingBodies, RateLimiter],
  exports: [BadRequestLimiter, ByteAllowance, PendingBodies, RateLimiter],
})
export class LimitsModule {}
