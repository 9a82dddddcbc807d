<script setup lang="ts">
import { SITES } from '@newsvane/shared/sites/registry';
import { sitesSwitchedOn, switchSite, unfollowHost } from '../permissions/switches';
import SiteLabel from '../ui/SiteLabel.vue';
import { settings, useStored } from '../ui/state';
import { t } from './messages';

const switchedOn = useStored(() => sitesSwitchedOn(settings.value));
</script>

<template>
  <section class="card stack">
    <h2>{{ t('sites') }}</h2>
    <div v-if="switchedOn" class="switches">
      <label v-for="site in SITES" :key="site.id" class="row">
        <SiteLabel class="grow" :site="site.id" />
        <!-- The switch moves only once the browser has granted the site. -->
        <input
          type="checkbox"
          role="switch"
          :name="site.id"
          :checked="switchedOn.includes(site)"
          @click.prevent="switchSite(site, !switchedOn.includes(site))"
        />
      </label>
    </div>
    <p class="fine">{{ t('sitesHint') }}</p>
  </section>

  <section v-if="settings.followedHosts.length > 0" class="card stack followed">
    <h2>{{ t('followed') }}</h2>
    <ul class="stack">
      <li v-for="host in settings.followedHosts" :key="host" class="row">
        <span class="grow one-line">{{ host }}</span>
        <button class="button small" @click="unfollowHost(host)">{{ t('unfollow') }}</button>
      </li>
    </ul>
    <p class="fine">{{ t('followedHint') }}</p>
  </section>
</template>

<style scoped>
.switches {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 10px 40px;
}

label {
  cursor: pointer;
}
</style>
