import { RELEASE_2_SAVES, RELEASE_2_STAGE_LINK } from '@breakroom/testing';
import { settings } from '../support/finger-wag';
import { button, dialog, figure, link, savedScores, startTry, visit } from '../support/portal';

const [YESTERDAY, TODAY] = ['2026-12-29', '2026-12-30'];
const SIGNED_IN = JSON.parse(RELEASE_2_SAVES['breakroom:signed-in']);
const SECOND_PLAYER = /:player-(\w+)/.exec(Object.keys(RELEASE_2_SAVES).join())![1];

function open(path: string, changed: Record<string, string> = {}) {
  const address = `${path}${path.includes('?') ? '&' : '?'}lang=en`;
  visit(address, { saves: { ...RELEASE_2_SAVES, ...changed } });
  if (!path.includes('/daily')) return;
  cy.contains('Go on with my try');
  startTry('홍길동');
}

const openAsSecondPlayer = (path: string) =>
  open(path, { 'breakroom:signed-in': JSON.stringify({ ...SIGNED_IN, player: SECOND_PLAYER }) });

const caption = () => cy.get('br-stage .caption');
const stageTitle = () => cy.findByRole('textbox', { name: 'Stage title' });
const expectCell = (index: number, label: string) =>
  cy.get(`#cell-${index}`).should('have.attr', 'aria-label', label);

describe("Release 2's browser saves", () => {
  // With no server, so that the days stay open, the player stays signed in and the score waits.
  beforeEach(() => cy.intercept('/api/**', { forceNetworkError: true }));

  // A save that could not be read would have moved to a key of its own.
  afterEach(() =>
    cy.window().then(({ localStorage }) => {
      expect(Object.keys(localStorage)).to.have.members(Object.keys(RELEASE_2_SAVES));
    }),
  );

  it('keep the language, the theme and the sound', () => {
    visit('/', { saves: RELEASE_2_SAVES });
    cy.get('html').should('have.attr', 'lang', 'ko').and('have.attr', 'data-theme', 'dark');
    link('이어 하기 2048');
    open('/2048');
    button(/^Sound$/).should('have.attr', 'aria-pressed', 'true');
    button('Volume and music').click();
    cy.findByRole('switch', { name: 'Music in games', checked: true });
    cy.findByRole('slider').should('have.value', '70');
  });

  it('hold the games, daily runs and bests of 2048 and Brick Breaker', () => {
    for (const [path, score, best] of [
      ['/2048', '364', '364'],
      ['/2048-3x3', '64', '72'],
      ['/2048-5x5', '352', '352'],
      ['/brick-breaker', '10', '10'],
      ['/brick-rush', '10'],
      [`/2048/daily?day=${TODAY}`, '56'],
      [`/2048-3x3/daily?day=${YESTERDAY}`, '72'],
      [`/2048-3x3/daily?day=${TODAY}`, '52'],
      [`/2048-5x5/daily?day=${TODAY}`, '32'],
      [`/brick-breaker/daily?day=${TODAY}`, '10'],
      [`/brick-rush/daily?day=${TODAY}`, '10'],
    ] as const) {
      open(path);
      figure('Score').should('have.text', score);
      if (best) figure('Best').should('have.text', best);
    }
  });

  it("hold Finger Wag's coins, its battle for them, its Gauntlet, its journey and their daily runs", () => {
    open('/finger-wag');
    cy.get('br-fighter-plate').should('contain', '300/300').and('contain', 'Big move coming?');
    button('Speed: Instant');
    button('Forfeit').click();
    dialog().contains('button', 'Forfeit').click();
    cy.get('.purse').should('contain', '270');

    open('/finger-wag', settings({ isInGauntlet: true }));
    caption().should('contain', 'Battle 2 · 180 pts');
    open(`/finger-wag/daily?day=${TODAY}`);
    caption().should('contain', 'Battle 2 · 250 pts');
    open('/finger-wag-journey');
    cy.contains('br-fighter-plate', 'Oriel').should('contain', '180/180');
    cy.findByRole('log').should('contain', 'wags');
    open(`/finger-wag-journey/daily?day=${TODAY}`);
    cy.contains('br-fighter-plate', 'Morel').should('contain', '40/180');
  });

  it("hold the editor's drafts, of which the cleared one may be shared", () => {
    open('/brick-rush/editor');
    stageTitle().should('have.value', 'Half done');
    expectCell(15, 'Hard brick');
    button('Share').should('have.attr', 'aria-disabled', 'true');
    cy.findByRole('combobox').select('커피 & co');
    expectCell(76, 'Brick');
    button('Share').should('have.attr', 'aria-disabled', 'false');
  });

  it('remember what was posted, what waits, and to post by itself under which name', () => {
    open('/2048');
    button('Posted');
    open('/brick-breaker');
    button('Waiting to send');
    open('/2048-5x5');
    button('Post my score').click();
    button('Waiting to send');
    cy.window().should(({ localStorage }) => {
      const { posts } = JSON.parse(localStorage.getItem('breakroom:outbox')!);
      expect(posts).to.have.length(2);
      expect(posts[1]).to.include({ name: '홍길동', score: 352, earnedBy: SIGNED_IN.player });
    });
  });

  it("keep the second player's games apart", () => {
    openAsSecondPlayer('/2048');
    figure('Score').should('have.text', '120');
    figure('Best').should('have.text', '120');
    button('Posted');
    openAsSecondPlayer(`/2048-3x3/daily?day=${TODAY}`);
    figure('Score').should('have.text', '16');
    openAsSecondPlayer('/brick-rush/editor');
    stageTitle().should('have.value', "Alan's wall");
    openAsSecondPlayer('/finger-wag');
    cy.get('br-fighter-plate').should('contain', '180/180');
    button('Speed: Fast');
  });
});

describe("With a server, release 2's", () => {
  it('waiting score is verified, and its rivals tell who has passed the player', () => {
    const [{ ownId, ahead }] = JSON.parse(RELEASE_2_SAVES['breakroom:rivals']).boards;
    const scores = [
      { id: ownId, name: '홍길동', score: 364, date: '2026-12-29' },
      { ...ahead[0], score: 950, date: '2026-12-31' },
      { name: 'Cy', score: 400, date: '2026-12-31' },
    ].map((entry) => ({ game: '2048', ...entry }));
    cy.request({
      method: 'POST',
      url: '/api/v1/import',
      headers: { 'X-Admin-Token': Cypress.env('adminToken') },
      body: { version: 1, scores },
    });
    // This server has no sign-on, so the score must not say who earned it.
    const { posts, ...outbox } = JSON.parse(RELEASE_2_SAVES['breakroom:outbox']);
    open('/', {
      'breakroom:outbox': JSON.stringify({
        ...outbox,
        posts: [{ ...posts[0], earnedBy: undefined }],
      }),
    });
    cy.get('br-overtake-news a').should('have.text', 'Cy passed you in 2048');
    cy.contains('br-notice-list', 'Verified: 10 points');
    savedScores().should('have.length', 4);
  });

  it('stage link opens', () => {
    visit(RELEASE_2_STAGE_LINK);
    cy.get('br-field-message h2').should('have.text', '커피 & co');
    cy.contains('Score to beat: 1,910');
    button('Edit a copy').click();
    expectCell(75, 'Brick');
    expectCell(76, 'Brick');
  });
});
