export { ADMIN_TOKEN, startBreakroom, type Breakroom } from './breakroom';
export { startCompany, startHostPage } from './company';
export { HAS_OAUTH2_PROXY, startOauth2Proxy } from './oauth2-proxy';
export { stoppedClock } from './clock';
export { startChatService } from './chat-service';
