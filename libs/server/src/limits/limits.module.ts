import { Module } from '@nestjs/common';
import { BadRequestLimiter } from './bad-request-limiter';
import { ByteAllowance } from './byte-allowance';
import { LargeBodyReader } from './large-body-reader';
import { PendingBodies } from './pending-bodies';
import { PendingReplies } from './pending-replies';
import { RateLimiter } from './rate-limiter';

@Module({
  providers: [
    BadRequestLimiter,
    ByteAllowance,
    LargeBodyReader,
    PendingBodies,
    PendingReplies,
    RateLimiter,
  ],
  exports: [ByteAllowance, LargeBodyReader, PendingReplies, RateLimiter],
})
export class LimitsModule {}
