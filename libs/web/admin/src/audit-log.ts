import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { AuditLog } from '@breakroom/contract';
import { from } from 'rxjs';
import { AdminApi } from './admin-api';
import { injectAdminWords } from './admin-words';
import { injectTexts } from './i18n';

@Component({
  selector: 'br-audit-log',
  templateUrl: './audit-log.html',
  styleUrl: './admin.css',
  styles: ':host { display: grid; gap: 0.75rem }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AuditLogView {
  protected readonly t = injectTexts();
  protected readonly words = injectAdminWords();
  protected readonly log = toSignal(from(inject(AdminApi).read<AuditLog>('admin/audit')));
}
