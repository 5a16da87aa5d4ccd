import { API_PATH, type Me } from '@breakroom/contract';
import { Controller, Get, Header } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../openapi/operation';
import { Caller } from '../http/caller';
import { CurrentCaller } from '../http/sign-on';

@Controller(`${API_PATH}/me`)
@ApiTags('Scores')
export class MeController {
  @Get()
  @Operation('Ask who is signed in', { 200: 'What the sign-on proxy says of the caller.' }, 'Me')
  @Header('Cache-Control', 'no-store')
  describeCaller(@CurrentCaller() caller: Caller): Me {
    const [player = null, formerPlayer] = caller.opaqueIds;
    return { player, formerPlayer, name: caller.name ?? null };
  }
}
