import { mount } from '../../ui/mount';
import OptionsPage from '../../options/OptionsPage.vue';

void mount(OptionsPage);
