import type { SettingsOf } from '@newsvane/shared/api/channels';
import type { Service } from '../service';

/** Its deliveries wait until one of the owner's paired browsers takes them. */
export const browser: Service<SettingsOf<'browser'>> = { target: () => '', pauseMs: 0 };
