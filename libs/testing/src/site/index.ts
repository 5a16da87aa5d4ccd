export { ADMIN_TOKEN, startBreakroom, type Breakroom } from './breakroom';
export { startCompany, startHostPage } from './company';
