import { Pipe, inject, type PipeTransform } from '@angular/core';
import { Router, type UrlTree } from '@angular/router';
import { addressOf } from '@breakroom/contract';
import type { Board } from '@breakroom/engine';

/** Makes a `routerLink` to a board's game, or to its scores. */
@Pipe({ name: 'boardLink' })
export class BoardLinkPipe implements PipeTransform {
  private readonly router = inject(Router);

  transform(board: Board, page: 'play' | 'scores'): UrlTree {
    return this.router.parseUrl(addressOf(board, page));
  }
}
