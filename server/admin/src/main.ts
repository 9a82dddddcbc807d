import './shell/no-eval';
import '@newsvane/shared/ui/theme.css';
import '@newsvane/shared/ui/controls.css';
import './kit/layout.css';
import { createApp } from 'vue';
import { additionsKey, type Feature } from './kit/feature';
import App from './shell/App.vue';
import { createAdminRouter } from './shell/router';

const features = Object.values(
  import.meta.glob<Feature>('./*/*.feature.ts', { eager: true, import: 'default' }),
);

createApp(App, { navigation: features.flatMap((feature) => feature.navigation ?? []) })
  .use(createAdminRouter(features.flatMap((feature) => feature.routes ?? [])))
  .provide(
    additionsKey,
    features.flatMap((feature) => feature.additions ?? []),
  )
  .mount('#app');
