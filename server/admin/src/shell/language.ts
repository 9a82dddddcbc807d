import { language, LANGUAGE_TAGS, languageOf } from '@newsvane/shared/ui/i18n';
import { watch, watchEffect } from 'vue';

const STORAGE_KEY = 'newsvane.language';

/** The browser's language holds until the user picks another. */
export function useRememberedLanguage(): void {
  const remembered = localStorage.getItem(STORAGE_KEY);
  if (remembered) language.value = languageOf(remembered);
  watch(language, (chosen) => localStorage.setItem(STORAGE_KEY, chosen));
  watchEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language.value];
  });
}
