import { extractWithHints } from '@newsvane/shared/collect/read-page';
import { ParsedReply } from '@newsvane/shared/collect/reply';
import { extractArticle } from '@newsvane/shared/extract/article';
import { program } from 'commander';
import { readCorpus } from './extraction-corpus';
import { scoreTrials } from './extraction-scores';

const [folder = ''] = program
  .description('score the extractor on labelled pages')
  .argument('<folder>', 'holds gold.jsonl and pages/')
  .option('--generic', 'leave out the hints of the site adapters')
  .parse().args;
const { generic } = program.opts<{ generic?: boolean }>();

const trials = readCorpus(folder).map(({ html, labels }) => {
  const reply = new ParsedReply(html, labels.url, new Date());
  return { labels, found: generic ? extractArticle(reply.page) : extractWithHints(reply) };
});

for (const language of new Set(trials.map(({ labels }) => labels.lang))) {
  const scores = scoreTrials(trials.filter(({ labels }) => labels.lang === language));
  for (const [measure, { pages, ...figures }] of Object.entries(scores)) {
    if (pages === 0) continue;
    const cells = Object.entries(figures).map(([name, value]) => `${name} ${value.toFixed(3)}`);
    console.log([language, measure.padEnd(8), `${pages} pages`.padStart(10), ...cells].join('  '));
  }
}
