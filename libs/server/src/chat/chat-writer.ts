import {
  MAX_LIMIT,
  addDays,
  isWeekend,
  isWeeklyCup,
  podiumOf,
  type ChatMessage,
  type Cup,
  type CupStandings,
} from '@breakroom/contract';
import { Inject, Injectable } from '@nestjs/common';
import { CupsRepository } from '../cups/cups.repository';
import { CupsService } from '../cups/cups.service';
import { StandingsService } from '../cups/standings.service';
import { DailyService } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import { OPTIONS, type ServerOptions } from '../options';
import { ScoresRepository } from '../scores/scores.repository';
import type { PlannedPost } from './chat.repository';
import { WORDS, type Words } from './words';

/** A post lists this many names to a line, modes and cups, so that it fits every service's size limit. */
const MAX_LISTED = 3;
const LONGEST_NAME = 40;

/** Writes a post from the public boards as they stand, so it never names a hidden or erased player. */
@Injectable()
export class ChatWriter {
  private readonly lang: keyof typeof WORDS;
  private readonly words: Words;
  private readonly site: string;

  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly cups: CupsService,
    private readonly tournaments: CupsRepository,
    private readonly standings: StandingsService,
    private readonly scores: ScoresRepository,
  ) {
    this.lang = options.lang ?? 'en';
    this.words = WORDS[this.lang];
    this.site = options.title ?? 'Breakroom';
  }

  /** Undefined if what it was about has gone. */
  write({ type, subject }: PlannedPost): Promise<ChatMessage | undefined> {
    return this[type](subject);
  }

  async morning(since: string): Promise<ChatMessage> {
    const { words } = this;
    const [today, firstDay] = [this.daily.today(), this.daily.calendar.dayAt(since)];
    const running = (await this.cups.list())
      .filter(({ from, to }) => from <= today && today <= to)
      .slice(0, MAX_LISTED);
    // One that was made after the last post may have begun on that post's day.
    const isNew = async ({ id, from }: Cup): Promise<boolean> =>
      from > firstDay ||
      (from === firstDay && ((await this.tournaments.findTournament(id))?.changedAt ?? '') > since);
    const paragraphs = [await this.lastRoundLeaders(firstDay)];
    for (const cup of running) {
      const podium = this.podium(await this.standings.read(cup.id, { limit: MAX_LIMIT }));
      if (!isWeeklyCup(cup) && (await isNew(cup)))
        paragraphs.push([words.begins(shorten(cup.title), this.days(cup.to))]);
      if (podium.length > 0)
        paragraphs.push([`📊 ${words.standings(this.titleOf(cup))}`, ...podium]);
      else if (isWeeklyCup(cup)) paragraphs.push([words.freshWeek]);
    }
    return {
      heading: words.morning(this.site),
      paragraphs: paragraphs.filter((lines) => lines.length > 0),
      link: this.link(words.play, ''),
    };
  }

  async test(since: string): Promise<ChatMessage> {
    return { ...(await this.morning(since)), heading: this.words.test(this.site) };
  }

  private async result(id: string): Promise<ChatMessage | undefined> {
    if (!(await this.cups.list()).some((cup) => cup.id === id)) return undefined;
    const { words } = this;
    const cup = await this.standings.read(id, { limit: MAX_LIMIT });
    const podium = this.podium(cup);
    if (podium.length === 0) return undefined;
    const best = cup.teams.filter(({ points }) => points === cup.teams[0]?.points);
    const team =
      cup.teams.length > 1
        ? [
            words.bestTeam(
              this.list(
                best.map((row) => row.team),
                words.andMoreTeams,
              ),
            ),
          ]
        : [];
    return {
      heading: words.result(this.titleOf(cup), this.days(cup.from, cup.to)),
      paragraphs: [podium, [...team, words.players(this.number(cup.playerCount))]],
      link: this.link(words.seeStandings, `cups/${id}`),
    };
  }

  private async record(subject: string): Promise<ChatMessage | undefined> {
    const [entryId = '', formerId] = subject.split(' ');
    const entry = await this.scores.find(entryId);
    if (!entry) return undefined;
    const { game, name, score } = entry;
    const bests = await this.scores.list({ game }, { limit: MAX_LIMIT, distinct: true });
    const passed = bests.find(({ playerId }) => playerId === formerId);
    if (!passed || passed.score >= score) return undefined;
    const { words } = this;
    const line = words.passed(
      shorten(name),
      this.number(score),
      shorten(passed.name),
      this.number(passed.score),
    );
    return {
      heading: words.record(this.gameTitle(game)),
      paragraphs: [[line]],
      link: this.link(words.race, `race/${entryId}`),
    };
  }

  /** Those of the last weekday on which the round was played. */
  private async lastRoundLeaders(firstDay: string): Promise<string[]> {
    const { modes } = this.games.offered;
    const inCup = modes.filter(({ isInWeeklyCup }) => isInWeeklyCup);
    const games = (inCup.length > 0 ? inCup : modes)
      .slice(0, MAX_LISTED)
      .map(({ rules }) => rules.id);
    for (let day = addDays(this.daily.today(), -1); day >= firstDay; day = addDays(day, -1)) {
      const lines = [];
      for (const game of isWeekend(day) ? [] : games) {
        const entries = await this.scores.list({ game, day }, { limit: MAX_LIMIT });
        const top = entries[0]?.score;
        const names = entries.filter(({ score }) => score === top).map(({ name }) => name);
        if (top) lines.push(`• ${this.gameTitle(game)}: ${this.list(names)} · ${this.number(top)}`);
      }
      if (lines.length > 0) return [`🎮 ${this.words.leaders(this.days(day))}`, ...lines];
    }
    return [];
  }

  private podium(cup: CupStandings): string[] {
    return podiumOf(cup).map(
      ({ medal, names, points }) =>
        `${medal} ${this.list(names)} · ${this.words.points(this.number(points))}`,
    );
  }

  private list(names: readonly string[], andMore = this.words.andMore): string {
    const listed = names.slice(0, MAX_LISTED).map(shorten).join(', ');
    return names.length > MAX_LISTED ? andMore(listed, names.length - MAX_LISTED) : listed;
  }

  private titleOf(cup: Cup): string {
    return isWeeklyCup(cup) ? this.words.weekly : shorten(cup.title);
  }

  private gameTitle(game: string): string {
    return this.games.modes.find(({ rules }) => rules.id === game)?.title[this.lang] ?? game;
  }

  private number(value: number): string {
    return value.toLocaleString(this.lang);
  }

  private days(from: string, to = from): string {
    const style = { month: 'long', day: 'numeric', timeZone: 'UTC' } as const;
    const format = new Intl.DateTimeFormat(this.lang, style);
    return [...new Set([from, to])].map((day) => format.format(new Date(day))).join(' – ');
  }

  private link(label: string, path: string): ChatMessage['link'] {
    return { label, url: (this.options.publicUrl ?? this.options.basePath) + path };
  }
}

function shorten(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join('')}…` : name;
}
