import { animate, state, style, transition, trigger } from '@angular/animations';

export const DIALOG_LEAVE_MS = 150;

const rise = [
  style({ opacity: 0, transform: 'translateY(14px) scale(0.98)' }),
  animate('280ms cubic-bezier(0.2, 0.8, 0.3, 1)'),
];

/** Between the lobby and a battle. The first screen is simply there, as this engine loads after it. */
export const changeScreen = trigger('changeScreen', [transition('false <=> true', rise)]);

/** A panel as it appears within a screen. */
export const arrive = trigger('arrive', [transition(':enter', rise)]);

/** A dialog springs open, and shrinks away when its value turns false. */
export const spring = trigger('spring', [
  transition('void => true', [
    style({ opacity: 0, transform: 'scale(0.85)' }),
    animate('260ms cubic-bezier(0.3, 1.4, 0.5, 1)'),
  ]),
  state('false', style({ opacity: 0, transform: 'scale(0.92)' })),
  transition('true => false', animate(`${DIALOG_LEAVE_MS}ms ease-in`)),
]);
