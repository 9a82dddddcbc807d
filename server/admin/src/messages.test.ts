import { defineMessages, language, LANGUAGES } from '@newsvane/shared/ui/i18n';
import { expect, test, vi } from 'vitest';

vi.mock('@newsvane/shared/ui/i18n', { spy: true });
import.meta.glob(['./**/*messages.ts', '../../../shared/src/ui/{words,failures}.ts'], {
  eager: true,
});

const { calls, results } = vi.mocked(defineMessages).mock;

function placeholders(message: string) {
  return new Set(message.match(/(?<=\{)\w+(?=\})/g));
}

test('every message can be read, and its translation has the same values', () => {
  expect(calls.length).toBeGreaterThan(10);
  calls.forEach(([{ zh, en }], index) => {
    for (const [key, chinese] of Object.entries(zh)) {
      const names = placeholders(chinese);
      expect(placeholders(en[key]!), key).toEqual(names);

      const values = Object.fromEntries([...names].map((name, at) => [name, 7001 + at]));
      for (const tongue of LANGUAGES) {
        language.value = tongue;
        const shown = results[index]!.value(key, values);
        for (const value of Object.values(values)) expect(shown, key).toContain(String(value));
      }
    }
  });
});
