<template>
  <ol class="step-list">
    <slot />
  </ol>
</template>

<style scoped>
.step-list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  margin: 0;
  padding-left: 22px;
}

:slotted(li)::marker {
  color: var(--ink-faint);
  font-weight: 600;
}

:slotted(li > * + *) {
  margin-top: 6px;
}
</style>
