import { API_PATH } from '@breakroom/contract';
import { Controller, Get, Header, Inject } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';

export const DESCRIBE_API = Symbol('describeApi');

@Controller(`${API_PATH}/openapi.json`)
@ApiExcludeController()
export class OpenApiController {
  private document: Promise<string> | undefined;

  constructor(@Inject(DESCRIBE_API) private readonly describeApi: () => Promise<string>) {}

  @Get()
  @Header('Cache-Control', 'no-cache')
  @Header('Content-Type', 'application/json')
  describe(): Promise<string> {
    return (this.document ??= this.describeApi());
  }
}
