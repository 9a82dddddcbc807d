import { ref, type Ref } from 'vue';
import { createI18n } from 'vue-i18n';

export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** For `Intl` and the `lang` attribute. */
export const LANGUAGE_TAGS: Record<Language, string> = { zh: 'zh-CN', en: 'en' };

/** Each in itself, so that it can be found by someone who cannot read the other. */
export const LANGUAGE_NAMES: Record<Language, string> = { zh: '中文', en: 'English' };

export function languageOf(tag: string): Language {
  return tag.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

// The server words its reports with these messages too, and Node 20 has no navigator.
const { navigator } = globalThis as { navigator?: { language: string } };

/** The interface's language. Messages and formats follow it at once. */
export const language: Ref<Language> = ref(languageOf(navigator?.language ?? 'zh'));

type Placeholders<Message> = Message extends `${string}{${infer Name}}${infer Rest}`
  ? Exclude<Name, `'${string}'`> | Placeholders<Rest>
  : never;

type Values<Message> = [Placeholders<Message>] extends [never]
  ? []
  : [values: Record<Placeholders<Message>, string | number>];

export type Translate<Messages> = <Key extends keyof Messages & string>(
  key: Key,
  ...values: Values<Messages[Key]>
) => string;

/**
 * One feature's messages, in vue-i18n's syntax: `{name}` is a value, `one | many` is chosen by the
 * value `n`, and `{'@'}` writes a special character. A missing key, translation or value is a
 * type error.
 */
export function defineMessages<const Messages extends Record<string, string>>(messages: {
  zh: Messages;
  en: NoInfer<Record<keyof Messages, string>>;
}): Translate<Messages> {
  const tables: Record<string, Record<string, string>> = messages;
  const { t } = createI18n({ legacy: false, messages: tables, warnHtmlMessage: false }).global;
  return (key: string, values: Record<string, unknown> = {}) =>
    t(key, values, { locale: language.value });
}
