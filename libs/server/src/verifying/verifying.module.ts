import { Module } from '@nestjs/common';
import { RunVerifier } from './run-verifier';

@Module({ providers: [RunVerifier], exports: [RunVerifier] })
export class VerifyingModule {}
