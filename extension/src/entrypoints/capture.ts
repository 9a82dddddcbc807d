import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchPage } from '../capture/watch-page';

// WXT's own kind of content script would announce itself to the page with an event.
export default defineUnlistedScript(() => void watchPage());
