import { rules3x3 } from '@breakroom/2048/rules';
import { play2048 } from '@breakroom/testing';
import { playKeys } from '../support/game-2048';
import { button, dialog, postAs, visit } from '../support/portal';

const [FRIDAY, MONDAY] = ['2030-03-01', '2030-03-04'];
const browsers: Record<string, Record<string, string>> = {};
let office: string;
let player: string | undefined;

const setClock = (day: string, hour: number) =>
  cy.task('setOfficeClock', `${day}T${hour}:00+09:00`);
const line = () => cy.get('br-chase-line');
const tile = () => cy.get('br-daily-strip .tile').first();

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
    cy.task<string>('startOffice', { time: `${FRIDAY}T10:00+09:00` }).then((url) => (office = url)),
  );

  it('sees the chase, a pass, the cup and a streak that outlives the weekend', () => {
    open('Ada', '');
    cy.get('br-lobby > :is(.cards, br-daily-strip)').first().should('have.class', 'cards');
    tile().find('a').click();
    cy.get('br-tile');
    runOfToday(8).then((ada) => {
      playKeys(ada.inputs);
      button('Post my score').click();
      postAs('Ada');
      dialog()
        .findByRole('checkbox', { name: /Post my scores automatically/ })
        .should('not.be.checked')
        .check();
      dialog().contains('button', 'Done').click();

      setClock(FRIDAY, 11);
      open('민지', '2048-3x3/daily');
      line().should('contain', `${ada.score + 1}점 더 내면 Ada 님 추월`);
    });
    runOfToday(14).then((minji) => {
      playKeys(minji.inputs);
      line().should('contain', '1위에 올랐어요!');
      button('점수 등록').click();
      dialog().find('input').type('민지{enter}');
      dialog().contains('button', '공유').click();
      dialog()
        .find('blockquote')
        .should('contain', `🟧🟧🟧🟧🟧 ${minji.score} 🥇 2048 3×3`)
        .and('contain', '2048-3x3/daily');
    });

    setClock(FRIDAY, 12);
    open('Cy', '2048-3x3/daily');
    line().should('contain', 'to pass Ada');
    runOfToday(11).then((cy3) => {
      playKeys(cy3.inputs);
      line().should('contain', 'You passed Ada!');
      line().should('contain', 'to pass 민지');
      button('Post my score').click();
      postAs('Cy');
    });

    setClock(MONDAY, 10);
    open('Ada', '');
    cy.get('br-lobby > :is(.cards, br-daily-strip)').first().should('match', 'br-daily-strip');
    cy.get('br-overtake-news').should('contain', 'Cy and 1 more passed you in 2048 3×3 (Mar 1');
    cy.get('br-daily-strip').should('contain', '1-day streak');
    cy.get('br-cup-cards').should('contain', 'Today can add up to 300');
    cy.findByRole('list', { name: 'Last week' })
      .invoke('text')
      .should('match', /민지60.*Cy40.*Ada20/);

    // Her whole game is posted with no dialog.
    tile().should('contain', 'Play').find('a').click();
    cy.get('br-tile');
    runOfToday(Infinity).then(({ inputs }) => playKeys(inputs));
    line().should('contain', 'Posted · rank 1');
    dialog().should('not.exist');
    cy.get('.banner').should('contain', '2-day streak');
    cy.get('a.home').click();
    tile().should('contain', 'Rank 1');
    cy.get('br-cup-cards')
      .should('contain', 'You: rank 1 of 1 · 20 points')
      .and('contain', 'up to 280');

    open('민지', '');
    cy.get('br-daily-strip').should('contain', '1일 연속');
    cy.get('br-overtake-news').should('not.be.visible');
    cy.contains('br-cup-cards a', '주간 컵').click();
    cy.get('br-standings tbody').should('contain', 'Ada');
    cy.findByRole('link', { name: '이전 주' }).click();
    cy.get('br-cup-page')
      .should('contain', '최종 결과')
      .and('contain', '나: 3명 중 1위 · 60포인트');
  });
});
