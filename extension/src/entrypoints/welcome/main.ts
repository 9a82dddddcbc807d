import { mount } from '../../ui/mount';
import WelcomePage from '../../welcome/WelcomePage.vue';

void mount(WelcomePage);
