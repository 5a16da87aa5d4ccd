export { AdminPage } from './admin/admin-page';
export { BoardPage } from './board/board-page';
export { DailyPage } from './daily/daily-page';
export { ReplayPage } from './replay/replay-page';
