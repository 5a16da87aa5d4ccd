export { Icon } from './icon';
export { NoticeList } from './notices/notice-list';
export { Notices, type Notice } from './notices/notices';
export { Preferences } from './preferences';
export { textsFrom } from './texts/texts';
export { injectFormats } from './texts/formats';
export { injectLazyDialogs } from './lazy-dialogs';
export { injectLazyComponent } from './lazy-component';
export { isolated } from './texts/isolated';
