export { BoardLinkPipe } from './board-link.pipe';
export { ModeSwitch } from './mode-switch';
export { injectRoutedGame } from './routed-game';
export { isOffered, readSite } from './site';
export { isCompact, pageSizeFor } from './page-size';
