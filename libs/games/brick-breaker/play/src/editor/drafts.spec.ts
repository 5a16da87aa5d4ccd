import { TestBed } from '@angular/core/testing';
import VERSION_1 from '../../fixtures/editor-1.json';
import { Drafts } from './drafts';
import { EMPTY_WALL, paint } from './stage';

const KEY = 'breakroom:brick-rush:drafts';
const ONE = paint(EMPTY_WALL, 0, 'hard');
const TWO = paint(ONE, 1, 'bomb');
const open = () => TestBed.runInInjectionContext(() => new Drafts());
const savedTitles = () =>
  JSON.parse(localStorage.getItem(KEY)!).drafts.map(({ title }: { title: string }) => title);

it('opens the drafts of version 1, at the last one changed', () => {
  localStorage.setItem(KEY, VERSION_1.drafts);
  const drafts = open();
  expect([drafts.current().title, drafts.scoreToBeat(), drafts.all().length]).toEqual([
    '커피',
    4321,
    2,
  ]);
});

it('puts an item into the brick that is there, and erases both', () => {
  expect(
    [ONE, TWO, paint(ONE, 0, 'bomb'), paint(TWO, 1, 'eraser')].map((wall) => wall.slice(0, 3)),
  ).toEqual(['i00', 'id0', 'l00', 'i00']);
});

it('takes back a whole stroke, or a Clear, with one undo', () => {
  const drafts = open();
  drafts.setWall(ONE);
  drafts.setWall(TWO, true);
  drafts.setWall(EMPTY_WALL);
  const walls = [1, 2].map(() => (drafts.undo(), drafts.current().wall));
  expect([walls, drafts.canUndo()]).toEqual([[TWO, EMPTY_WALL], false]);
});

it('has a score to beat only for the very wall that was cleared, and keeps the best', () => {
  const drafts = open();
  drafts.setWall(ONE);
  for (const score of [500, 900, 700]) drafts.recordClear(ONE, score);
  drafts.setWall(TWO);
  expect(drafts.scoreToBeat()).toBeUndefined();
  drafts.undo();
  expect(drafts.scoreToBeat()).toBe(900);
});

it("keeps another tab's drafts, and drops one that is left blank", () => {
  const drafts = open();
  localStorage.setItem(KEY, VERSION_1.drafts);
  drafts.rename('Mine');
  expect(savedTitles()).toEqual(['Mine', '커피', '']);
  drafts.rename('');
  expect(savedTitles()).toEqual(['커피', '']);
});

it("brings back an untitled stage's clear when its Clear is undone", () => {
  const drafts = open();
  drafts.setWall(ONE);
  drafts.recordClear(ONE, 700);
  drafts.setWall(EMPTY_WALL);
  drafts.undo();
  expect([drafts.scoreToBeat(), open().scoreToBeat()]).toEqual([700, 700]);
});
