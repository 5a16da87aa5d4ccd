import { API_PATH, type Me } from '@breakroom/scores/contract';
import { Controller, Get, Header, Inject, Req } from '@nestjs/common';
import type { Request } from 'express';
import { SignOn, opaqueId } from './sign-on';

@Controller(`${API_PATH}/me`)
export class MeController {
  constructor(@Inject(SignOn) private readonly signOn: SignOn) {}

  @Get()
  @Header('Cache-Control', 'no-store')
  describeCaller(@Req() request: Request): Me {
    const { player, name = null } = this.signOn.identify(request);
    return { player: player === undefined ? null : opaqueId(player), name };
  }
}
