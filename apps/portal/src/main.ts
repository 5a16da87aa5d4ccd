import { bootstrapApplication } from '@angular/platform-browser';
import { wasReloaded } from '@breakroom/browser';
import { appConfig } from './app.config';
import { Shell } from './shell/shell';

// An open dialog has an entry in the history. After a reload it has gone, and Back would do nothing.
if (wasReloaded() && (history.state as { dialog?: number } | null)?.dialog) history.back();

bootstrapApplication(Shell, appConfig).catch(console.error);
