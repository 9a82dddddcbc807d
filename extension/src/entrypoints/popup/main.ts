import { mount } from '../../ui/mount';
import PopupPage from '../../popup/PopupPage.vue';

void mount(PopupPage);
