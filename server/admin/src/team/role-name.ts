import type { Role } from '@newsvane/shared/api/endpoint';
import { t } from '../shell/messages';

export function roleName(role: Role): string {
  return t(`role.${role}`);
}
