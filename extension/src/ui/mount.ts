import '@newsvane/shared/ui/theme.css';
import '@newsvane/shared/ui/controls.css';
import './page.css';
import { language, LANGUAGE_TAGS, languageOf } from '@newsvane/shared/ui/i18n';
import { word } from '@newsvane/shared/ui/words';
import { createApp, watch, watchEffect, type Component } from 'vue';
import { trackSettings } from './state';

/** The browser's language, until the user picks one. */
function trackLanguage(): void {
  language.value = languageOf(localStorage.getItem('language') ?? navigator.language);
  watch(language, (chosen) => localStorage.setItem('language', chosen));
  watchEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language.value];
    document.title = word('product');
  });
}

export async function mount(page: Component): Promise<void> {
  trackLanguage();
  await trackSettings();
  createApp(page).mount('#app');
}
