import {
  channelSettings,
  type Channel,
  type ChannelSettings,
  type ChannelType,
} from '@newsvane/shared/api/channels';
import { describeIssues, Problem } from '@newsvane/shared/api/problem';
import { splitList } from '../split-list';
import { t } from './messages';

/** How each setting is typed in. */
const INPUT_TYPES = {
  url: 'url',
  server: 'url',
  secret: 'password',
  token: 'password',
  deviceKey: 'password',
  password: 'password',
  chatId: 'text',
  topic: 'text',
  host: 'text',
  user: 'text',
  port: 'number',
  security: 'select',
  from: 'email',
  to: 'text',
};

export interface Field {
  name: keyof typeof INPUT_TYPES;
  input: string;
  isOptional: boolean;
  initial: string;
}

export type Typed = Partial<Record<Field['name'], string>>;

/** A channel's form follows from its schema. */
export function fieldsOf(type: ChannelType): Field[] {
  const shape = channelSettings.options.find((option) => option.shape.type.value === type)?.shape;
  const settings = Object.entries(shape ?? {}).filter(([key]) => key !== 'type');
  return settings.map(([key, schema]) => {
    const name = key as Field['name'];
    const { success, data } = schema.safeParse(undefined);
    return {
      name,
      input: INPUT_TYPES[name],
      isOptional: success && !data,
      initial: String(data ?? ''),
    };
  });
}

export function settingsFrom(type: ChannelType, { port, to, ...texts }: Typed): ChannelSettings {
  const given = { ...texts, type, port: Number(port), to: splitList(to ?? '') };
  const { data, error } = channelSettings.safeParse(given);
  if (error) throw new Problem(400, describeIssues(error));
  return data;
}

export function channelName({ name, type }: Channel): string {
  return name || t(`type.${type}`);
}
