import {
  API_PATH,
  readKey,
  type KeyHolder,
  type Me,
  type PlayerKey,
  type Profile,
  type ProfileChange,
} from '@breakroom/contract';
import {
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  HttpStatus,
  Inject,
  Post,
  Put,
  Res,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller } from '../http/caller';
import { ValidBody } from '../http/json-body';
import { setKeyCookie } from '../http/player-key';
import { HttpProblem } from '../http/problem';
import { CurrentCaller } from '../http/sign-on';
import { JsonBody, Operation } from '../openapi/operation';
import { OPTIONS, type ServerOptions } from '../options';
import { Downloads } from '../transfer/downloads';
import { ForOwnPlayer, NOT_STORED } from './own-player';
import { OwnDataService } from './own-data.service';
import { profileOf } from './profile.repository';
import { ProfileService } from './profile.service';

@Controller(`${API_PATH}/me`)
@ApiTags('Players')
export class MeController {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly profiles: ProfileService,
    private readonly ownData: OwnDataService,
    private readonly downloads: Downloads,
  ) {}

  @Get()
  @Operation('Ask who the caller is', { 200: 'What sign-on or a key says of them.' }, 'Me')
  @Header('Cache-Control', 'no-store')
  async describeCaller(
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Me> {
    const [player = null, formerPlayer] = caller.opaqueIds;
    // A browser that has switched player must not be left with the last one's cookie.
    if (caller.holder ?? caller.key?.isFromCookie === false)
      this.keepKey(response, caller.holder && caller.key?.text);
    return {
      player,
      formerPlayer,
      name: caller.name ?? null,
      profile: (await this.profiles.find(caller)) ?? null,
    };
  }

  @Put()
  @Operation(
    'Claim a name, change it, or pick a team',
    { 200: 'The profile. It is safe to repeat.', 409: 'Another player holds the name.' },
    'Profile',
  )
  @ForOwnPlayer()
  @JsonBody('ProfileChange', { name: 'Grace' })
  async changeProfile(
    @ValidBody('ProfileChange') change: ProfileChange,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Profile> {
    const profile = await this.profiles.change(change, caller);
    if (!caller.player && !caller.name) this.keepKey(response, caller.key?.text);
    return profile;
  }

  @Delete()
  @Operation('Erase the caller', { 204: 'Entries that their claim took over stay.', ...NOT_STORED })
  @ForOwnPlayer()
  @HttpCode(HttpStatus.NO_CONTENT)
  async eraseCaller(
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.profiles.erase(caller);
    if (caller.holder) this.keepKey(response, undefined);
  }

  @Get('export')
  @Operation('Download all that the site keeps about the caller', {
    200: 'As JSON.',
    ...NOT_STORED,
  })
  @ForOwnPlayer()
  async exportCaller(@CurrentCaller() caller: Caller, @Res() response: Response): Promise<void> {
    const text = this.ownData.asJson(await this.profiles.require(caller));
    await this.downloads.send(response, 'breakroom-my-data.json', text);
  }

  @Get('key')
  @Operation(
    "Read the caller's key and whose it is. Unlike GET /me, it sets no cookie",
    { 200: 'The key.', 404: 'They have none.' },
    'KeyHolder',
  )
  @ForOwnPlayer()
  readOwnKey(@CurrentCaller() { holder, key }: Caller): KeyHolder {
    if (holder && key?.text) return { key: key.text, profile: profileOf(holder) };
    throw new HttpProblem(HttpStatus.NOT_FOUND, 'The caller has no key.');
  }

  @Put('key')
  @Operation("Replace the caller's key", { 204: 'The old one no longer works.' })
  @ForOwnPlayer()
  @JsonBody('PlayerKey', { key: '7M4K-P2XQ-9DTB-H6WC-R3NZ' })
  @HttpCode(HttpStatus.NO_CONTENT)
  async replaceKey(
    @ValidBody('PlayerKey') body: PlayerKey,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    const key = readKey(body.key) ?? '';
    await this.profiles.replaceKey(key, caller);
    this.keepKey(response, key);
  }

  @Post('join')
  @Operation(
    "Join a key's entries and saves to the signed-in caller",
    { 200: 'The profile.', 400: 'The key is malformed.', 404: "The key is no player's." },
    'Profile',
  )
  @ForOwnPlayer()
  @HttpCode(HttpStatus.OK)
  joinPlayer(@CurrentCaller() caller: Caller): Promise<Profile> {
    return this.profiles.join(caller);
  }

  private keepKey(response: Response, key: string | undefined): void {
    setKeyCookie(response, this.options.basePath, key);
  }
}
