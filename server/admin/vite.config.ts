import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [vue()],
  define: {
    __VUE_OPTIONS_API__: false,
    __VUE_I18N_LEGACY_API__: false,
    __VUE_I18N_FULL_INSTALL__: false,
  },
  build: {
    outDir: '../../dist/admin',
    emptyOutDir: true,
    // The content security policy admits no data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Minifying drops the libraries' notices.
    license: { fileName: 'licences.md' },
  },
});
