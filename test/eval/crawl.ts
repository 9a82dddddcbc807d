import { program } from 'commander';
import { withScratchDatabase } from '../crawl/scratch';
import { compareOrders, FETCHES, type Layout } from './crawl/order';
import { scoreThresholds } from './crawl/threshold';
import { readArticles } from './stories/data';

/** A topic needs this many articles to fill a site that 200 fetches do not exhaust. */
const ENOUGH_FOR_A_SITE = 130;

const LAYOUTS: Record<string, Layout> = {
  'headlines, random links': { headlines: true, related: 0 },
  'no link text, half related': { headlines: false, related: 0.5 },
};

const [folder = ''] = program
  .description("score a crawl's relevance threshold, and best-first against breadth-first")
  .argument('<folder>', 'holds saga-articles.jsonl.gz, labelled by query, and pool-1.jsonl.gz')
  .parse().args;
const sagas = readArticles(folder, 'saga-articles');
const others = readArticles(folder, 'pool-1');
const topics = [...new Set(sagas.map(({ event }) => event))].sort();

const halves = { Calibration: 0, Check: 1 };
for (const [name, half] of Object.entries(halves)) {
  const itsTopics = topics.filter((_, index) => index % 2 === half);
  console.log(`${name}: ${itsTopics.join(', ')} among ${sagas.length + others.length} articles`);
  console.table(scoreThresholds(itsTopics, [...sagas, ...others]));
}

await withScratchDatabase(async (context) => {
  const rows: object[] = [];
  for (const [site, layout] of Object.entries(LAYOUTS)) {
    for (const topic of topics) {
      const onTopic = sagas.filter(({ event }) => event === topic);
      if (onTopic.length < ENOUGH_FOR_A_SITE) continue;
      const found = await compareOrders(context, topic, { onTopic, others }, layout);
      const ratio = Number((found.bestFirst / found.breadthFirst).toFixed(1));
      rows.push({ site, topic, ...found, ratio });
    }
  }
  console.log(`Pages on topic in the first ${FETCHES} fetches`);
  console.table(rows);
});
