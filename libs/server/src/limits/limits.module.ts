import { Module } from '@nestjs/common';
import { BadRequestLimiter } from './bad-request-limiter';
import { ByteAllowance } from './byte-allowance';
import { PendingBodies } from './pending-bodies';
import { PendingReplies } from './pending-replies';
import { RateLimiter } from './rate-limiter';

@Module({
  providers: [BadRequestLimiter, ByteAllowance, PendingBodies, PendingReplies, RateLimiter],
  exports: [BadRequestLimiter, ByteAllowance, PendingBodies, PendingReplies, RateLimiter],
})
export class LimitsModule {}
