// Usage: npm run eval:bursts -- FOLDER, where FOLDER holds weibo-hourly.jsonl.gz.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { groupBy } from '@newsvane/shared/values/collections';
import { HOUR } from '@newsvane/shared/values/time';
import { hourReaching, replay, type Topic } from './bursts-replay';

/** For each topic, the index of the hour at whose end it was first marked. */
type Marks = Map<Topic, number>;

/** How strongly a plain rule wants to mark an hour of a topic; nothing when not at all. */
type Rule = (topic: Topic, hour: number, reads: number) => number | undefined;

function readTopics(folder: string): Topic[] {
  const text = gunzipSync(readFileSync(join(folder, 'weibo-hourly.jsonl.gz'))).toString();
  const rows = text.trim().split('\n');
  return rows.map((line) => {
    const { id, start, reads } = JSON.parse(line) as Omit<Topic, 'start'> & { start: string };
    return { id, start: Date.parse(start), reads };
  });
}

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;
}

function plainRules(topics: Topic[]): Record<string, Rule> {
  const counts = topics.flatMap(({ start, reads }) =>
    reads.map((count, hour) => ({ time: start + hour * HOUR, count: count ?? 0 })),
  );
  const byTime = groupBy(counts, ({ time }) => time);
  return {
    'three times the previous hour, above a floor': (topic, hour, reads) =>
      reads >= 3 * (topic.reads[hour - 1] ?? Infinity) ? reads : undefined,
    'most reads this hour, above a floor': (_topic, _hour, reads) => reads,
    'most reads this hour, by place': ({ start }, hour, reads) => {
      const ahead = byTime.get(start + hour * HOUR)?.filter(({ count }) => count > reads) ?? [];
      // Among equal places, more reads go first.
      return -ahead.length - 1 / (1 + reads);
    },
  };
}

/** A rule's marks, with its bar set in hindsight so that it makes `count` of them. */
function marksOf(rule: Rule, topics: Topic[], level: number, count: number): Marks {
  const rated = topics.map((topic) => ({
    topic,
    strengths: topic.reads
      .slice(0, hourReaching(topic, level))
      .map((reads, hour) => (reads === null ? undefined : rule(topic, hour, reads)) ?? -Infinity),
  }));
  const strongest = rated.map(({ strengths }) => Math.max(...strengths)).filter(Number.isFinite);
  const bar = strongest.sort((a, b) => b - a)[Math.min(count, strongest.length) - 1] ?? Infinity;
  const firsts = rated.map(({ topic, strengths }): [Topic, number] => [
    topic,
    strengths.findIndex((strength) => strength >= bar),
  ]);
  return new Map(firsts.filter(([, hour]) => hour >= 0));
}

function grade(marks: Marks, topics: Topic[], level: number): Record<string, number> {
  const leads = [...marks].map(([topic, hour]) => hourReaching(topic, level) - hour);
  const hits = leads.filter(Number.isFinite);
  const topTenth = topics.filter((topic) => hourReaching(topic, level) < Infinity);
  return {
    marks: marks.size,
    hits: hits.length,
    precision: Number((hits.length / marks.size).toFixed(3)),
    recall: Number((hits.length / topTenth.length).toFixed(3)),
    'median lead (h)': quantile(hits, 0.5),
  };
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that holds weibo-hourly.jsonl.gz.');
const topics = readTopics(folder);
const peaks = topics.map(({ reads }) => Math.max(...reads.map((count) => count ?? 0)));
const level = quantile(peaks, 0.9);
const rising = replay(topics, level);
const rules = Object.entries(plainRules(topics));

// The constants in state.ts were chosen on the topics whose id ends in an even digit.
const wasTunedOn = ({ id }: Topic): boolean => Number.parseInt(id.slice(-1), 16) % 2 === 0;
const parts = {
  'All topics': topics,
  'Tuned on': topics.filter(wasTunedOn),
  'Held out': topics.filter((topic) => !wasTunedOn(topic)),
};

console.log(`The top tenth peak at ${level.toLocaleString('en')} reads an hour or more.`);
for (const [name, part] of Object.entries(parts)) {
  const ours: Marks = new Map([...rising].filter(([topic]) => part.includes(topic)));
  const plain = rules.map(([rule, rate]) => [
    rule,
    grade(marksOf(rate, part, level, ours.size), part, level),
  ]);
  console.log(`\n${name} (${part.length})`);
  console.table({ rising: grade(ours, part, level), ...Object.fromEntries(plain) });
}
