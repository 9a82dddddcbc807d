// Usage: npm run train:stories -- FOLDER [background [FILE_TO_LEAVE_OUT…]]
// Rebuilds the matcher's weights from the labelled files in FOLDER, or else its background table
// from all the files there. The weights depend on the table, so rebuild them after it.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { packagePath } from '../../server/src/paths';
import { judgeBy } from '../../server/src/stories/matching/model';
import { LABELLED_FILES, readArticles } from './stories/data';
import { formatScores, score } from './stories/score';
import { trainBackground } from './stories/train-background';
import { courseOf, extraCourses, replay, train } from './stories/train-weights';

async function save(name: string, value: object): Promise<void> {
  const filepath = packagePath(`server/src/stories/matching/${name}.json`);
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(JSON.stringify(value), options));
}

async function trainWeights(folder: string): Promise<void> {
  const files = LABELLED_FILES.map((name) => readArticles(folder, name));
  const courses = [
    ...files.map((articles) => courseOf(articles, 1)),
    ...extraCourses(files[0] ?? []),
  ];
  const { weights, heldOutJudge } = train(courses);
  await save('weights', weights);

  const names = [
    ...LABELLED_FILES,
    'half headlines',
    'twin texts',
    'twin headlines',
    'half twin headlines',
  ];
  const fitted = judgeBy(weights);
  const rows = courses.map((course, index) => ({
    'B-cubed / pairwise F1': names[index],
    fitted: formatScores(score(replay(course, fitted))),
    'held-out events': formatScores(score(replay(course, heldOutJudge(course)))),
  }));
  console.table(rows);
}

const [folder, what, ...leftOut] = process.argv.slice(2);
if (!folder) {
  throw new Error('Usage: npm run train:stories -- FOLDER [background [FILE_TO_LEAVE_OUT…]]');
}
if (what === 'background') {
  await save('background', trainBackground(folder, leftOut));
} else {
  await trainWeights(folder);
}
