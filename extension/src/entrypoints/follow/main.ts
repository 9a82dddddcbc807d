import { mount } from '../../ui/mount';
import FollowPage from '../../follow/FollowPage.vue';

void mount(FollowPage);
