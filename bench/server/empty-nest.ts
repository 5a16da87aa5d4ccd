// The yardstick: Nest routes that do nothing but answer with the JSON given as an argument.
import { Controller, Get, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';

const reply = JSON.parse(process.argv[2]!);

@Controller('api/v1/games/:game/scores')
class EmptyController {
  @Get()
  read() {
    return reply;
  }

  @Post()
  submit() {
    return reply.entries[0];
  }
}

@Module({ controllers: [EmptyController] })
class EmptyModule {}

void NestFactory.create(EmptyModule, { logger: false }).then(async (app) => {
  await app.listen(0, '127.0.0.1');
  console.log(await app.getUrl());
});
