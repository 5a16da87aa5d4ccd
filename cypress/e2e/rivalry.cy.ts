import { rules3x3 } from '@breakroom/2048/rules';
import { play2048 } from '@breakroom/testing';
import { playKeys } from '../support/game-2048';
import { button, dialog, expectTry, startTry, visit } from '../support/portal';

const [FRIDAY, MONDAY] = ['2030-03-01', '2030-03-04'];
/** Its scores after 8, 11 and 14 moves differ. */
const FRIDAY_SEED = '4e878fb62539b3a3349425478fce0373';
const browsers: Record<string, Record<string, string>> = {};
let office: string;
let player: string | undefined;

const setClock = (day: string, hour: number) =>
  cy.task('setOfficeClock', `${day}T${hour}:00+09:00`);
const line = () => cy.get('br-chase-line');
const tile = () => cy.get('br-round-card li').first();

/** Each player has a browser of their own. */
function open(name: string, path: string) {
  cy.window().then(({ localStorage }) => {
    if (player) browsers[player] = { ...localStorage };
    if (player) localStorage.clear();
    player = name;
    cy.clearAllCookies();
    visit(office + path, { saves: browsers[name], languages: [name === '민지' ? 'ko' : 'en'] });
  });
}

const runOfToday = (moves: number) =>
  cy
    .request(`${office}api/v1/games/2048-3x3/daily`)
    .then(({ body }) => play2048(body.seed, moves, rules3x3));

describe('An office over two days', () => {
  before(() =>
    cy.task<string>('startOffice', { time: `${FRIDAY}T10:00+09:00` }).then((url) => {
      office = url;
      cy.request({
        method: 'POST',
        url: `${office}api/v1/import`,
        headers: { 'X-Admin-Token': Cypress.env('adminToken') },
        body: {
          version: 1,
          boards: [{ game: '2048-3x3', day: FRIDAY, seed: FRIDAY_SEED, closed: false }],
          scores: [],
        },
      });
    }),
  );

  it('sees the chase, a pass, the cup and a streak that outlives the weekend', () => {
    open('Ada', '');
    tile().find('a').click();
    startTry('Ada');
    runOfToday(8).then((ada) => {
      playKeys(ada.inputs);
      button('End my try').click();
      dialog().contains('button', 'End it').click();
      button('My result').click();
      cy.get('br-try-result').should('contain', '1st of 1');

      setClock(FRIDAY, 11);
      open('민지', '2048-3x3/daily');
      startTry('민지');
      line().should('contain', `${ada.score + 1}점 더 내면 Ada 님 추월`);
    });
    runOfToday(14).then((minji) => {
      playKeys(minji.inputs);
      line().should('contain', '1위에 올랐어요!');
      button('도전 끝내기').click();
      dialog().contains('button', '끝내고').click();
      button('내 결과').click();
      button('공유').click();
      dialog()
        .find('blockquote')
        .should('contain', `🟧🟧🟧🟧🟧 ${minji.score} 🥇 2048 3×3`)
        .and('contain', `2048-3x3/daily?day=${FRIDAY}`);
    });

    setClock(FRIDAY, 12);
    open('Cy', '2048-3x3/daily');
    startTry('Cy');
    line().should('contain', 'to pass Ada');
    runOfToday(11).then(({ inputs }) => {
      playKeys(inputs);
      line().should('contain', 'You passed Ada!');
      line().should('contain', 'to pass 민지');
      expectTry('2048-3x3', { inputs }, office);
    });

    setClock(MONDAY, 10);
    open('Ada', '');
    cy.get('br-overtake-news').should('contain', 'Cy and 1 more passed you in 2048 3×3 (Mar 1');
    cy.get('br-round-card').should('contain', '1-day streak');
    cy.get('br-cup-cards')
      .invoke('text')
      .should('match', /Last week: .?민지/);

    tile().should('contain', 'Not played').find('a').click();
    startTry();
    runOfToday(Infinity).then(({ inputs }) => playKeys(inputs));
    cy.get('br-try-result').should('contain', '1st of 1').and('contain', '+20 cup points');
    cy.get('a.home').click();
    tile().should('contain', '1st of 1');
    cy.get('br-round-card').should('contain', '2-day streak').and('contain', '1 played today');
    cy.get('br-cup-cards').should('contain', 'You: 1st of 1 · 20 points');
    cy.contains('br-cup-cards a', 'Weekly cup').click();
    cy.get('br-cup-page').should('contain', 'up to 200');

    open('민지', '');
    cy.get('br-round-card').should('contain', '1일 연속');
    cy.get('br-overtake-news').should('not.be.visible');
    cy.contains('br-cup-cards a', '명예의 전당').click();
    cy.contains('li', '민지').find('a.cup').click();
    cy.get('br-cup-page')
      .should('contain', '최종 결과')
      .and('contain', '내 순위: 1위 / 3명 · 60포인트');
    cy.get('br-ceremony')
      .invoke('text')
      .should('match', /우승.*민지.*60.*Cy.*40.*Ada.*20/);
    cy.get('br-ceremony a').first().click();
    cy.get('.podiums').should('contain', '1위').and('contain', '주간 컵');
  });
});
