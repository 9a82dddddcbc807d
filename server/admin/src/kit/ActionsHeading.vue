<script setup lang="ts">
import { common } from './messages';
</script>

<!-- A column of buttons needs no visible heading, but a screen reader needs one. -->
<template>
  <th>
    <span class="visually-hidden">{{ common('actions') }}</span>
  </th>
</template>
