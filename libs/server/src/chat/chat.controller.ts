import { API_PATH, type ChatDelivery, type ChatStatus } from '@breakroom/contract';
import { Controller, Get, HttpCode, HttpStatus, Post } from '@nestjs/common';
import { ForAdministrators } from '../admin/admin.guard';
import { Operation } from '../openapi/operation';
import { ChatOutbox } from './chat-outbox';

@Controller(`${API_PATH}/admin/webhook`)
@ForAdministrators()
export class ChatController {
  constructor(private readonly outbox: ChatOutbox) {}

  @Get()
  @Operation('Preview the chat posts', { 200: 'With the last deliveries.' }, 'ChatStatus')
  readChatStatus(): Promise<ChatStatus> {
    return this.outbox.status();
  }

  @Post('test')
  @Operation(
    'Send a test post',
    { 200: 'It was tried once, and `state` says how that went.', 409: 'No webhook is set.' },
    'ChatDelivery',
  )
  @HttpCode(HttpStatus.OK)
  sendTestPost(): Promise<ChatDelivery> {
    return this.outbox.sendTest();
  }
}
