import { API_PATH } from '@breakroom/contract';
import { Controller, Get, HttpCode, HttpStatus } from '@nestjs/common';
import { Operation } from '../openapi/operation';
import { ForAdministrators } from './admin.guard';

@Controller(`${API_PATH}/admin`)
@ForAdministrators()
export class AdminController {
  @Get()
  @Operation('Check the admin token', { 204: 'It is right, or the caller needs none.' })
  @HttpCode(HttpStatus.NO_CONTENT)
  checkToken(): void {
    // The guard has done the checking.
  }
}
