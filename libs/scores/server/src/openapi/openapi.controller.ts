import { API_PATH } from '@breakroom/scores/contract';
import { Controller, Get, Header, Inject } from '@nestjs/common';
import { OPTIONS, type ScoresOptions } from '../options';
import { describeApi } from './document';

@Controller(`${API_PATH}/openapi.json`)
export class OpenApiController {
  private document: object | undefined;

  constructor(@Inject(OPTIONS) private readonly options: ScoresOptions) {}

  @Get()
  @Header('Cache-Control', 'no-cache')
  describe(): object {
    return (this.document ??= describeApi(this.options));
  }
}
