// What the posts say. Korean puts 님 after a name, so that the particle never depends on the name.

const EN = {
  morning: (site: string) => `☀️ Good morning! Today's round is open on ${site}.`,
  test: (site: string) => `👋 This is a test from ${site}. A morning's post reads like this.`,
  leaders: (day: string) => `Best on ${day}:`,
  standings: (cup: string) => `${cup} so far:`,
  weekly: 'The weekly cup',
  freshWeek: "🏁 Nobody has points in this week's cup yet. Your best three days count.",
  begins: (cup: string, day: string) => `📣 A new tournament: ${cup}, until ${day}.`,
  play: "Play today's round",
  result: (cup: string, days: string) => `🏆 ${cup} (${days}) is decided. Congratulations!`,
  bestTeam: (teams: string) => `👥 Best team: ${teams}`,
  players: (count: string) =>
    count === '1' ? 'One person took part.' : `${count} people took part.`,
  seeStandings: 'See the standings',
  record: (game: string) => `🔥 ${game} has a new all-time record.`,
  passed: (name: string, score: string, other: string, otherScore: string) =>
    `👑 ${name} scored ${score} and passed ${other}, who had ${otherScore}.`,
  race: 'Race that run',
  points: (points: string) => `${points} points`,
  andMore: (names: string, count: number) => `${names} and ${count} more`,
  andMoreTeams: (names: string, count: number) => `${names} and ${count} more`,
};

const KO: typeof EN = {
  morning: (site) => `☀️ 좋은 아침이에요! ${site}에 오늘의 라운드가 열렸어요.`,
  test: (site) => `👋 ${site}에서 보낸 테스트예요. 아침마다 이런 글이 올라와요.`,
  leaders: (day) => `${day} 최고 기록:`,
  standings: (cup) => `${cup} 현재 순위:`,
  weekly: '주간 컵',
  freshWeek: '🏁 이번 주 컵에는 아직 포인트를 받은 사람이 없어요. 가장 잘한 3일을 합산해요.',
  begins: (cup, day) => `📣 새 대회가 열렸어요: ${cup}, ${day}까지.`,
  play: '오늘의 라운드 하러 가기',
  result: (cup, days) => `🏆 ${cup} (${days}) 결과가 나왔어요. 축하해요!`,
  bestTeam: (teams) => `👥 최고의 팀: ${teams}`,
  players: (count) => `모두 ${count}명이 참가했어요.`,
  seeStandings: '전체 순위 보기',
  record: (game) => `🔥 ${game} 역대 최고 기록이 바뀌었어요.`,
  passed: (name, score, other, otherScore) =>
    `👑 ${name} 님이 ${score}점으로 ${other} 님의 ${otherScore}점을 넘었어요.`,
  race: '이 기록과 대결하기',
  points: (points) => `${points}포인트`,
  andMore: (names, count) => `${names} 외 ${count}명`,
  andMoreTeams: (names, count) => `${names} 외 ${count}팀`,
};

export const WORDS = { en: EN, ko: KO };
export type Words = typeof EN;
