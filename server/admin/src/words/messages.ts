import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    title: '词表',
    about: '决定文章怎样分词、怎样归入事件。保存后对新文章生效。',
    words: '自定义词',
    wordsHint: '品牌、人名、产品名，不会被切开。一行一个。',
    stopWords: '停用词',
    stopWordsHint: '归并事件时忽略，例如栏目名和套话。一行一个。',
    badWord: '“{word}”不能用：一个词要含有文字或数字，且不超过 50 个字符。',
    stored: '已入库的文章',
    storedHint:
      '重新分析会按已保存的词表重新归并所有文章。人工做过的合并、拆分、移动和改名都会保留。',
    askAdmin: '这一步需要管理员来做。',
    reanalyse: '重新分析',
    reanalyseQuestion: '重新分析所有文章？',
    reanalyseText: '它在后台进行。完成之前，事件和排行会有变动。',
    queued: '{n} 篇文章已排队',
  },
  en: {
    title: 'Words',
    about:
      'They decide how articles are cut into words and grouped. Once saved, they apply to new articles.',
    words: 'Own words',
    wordsHint: 'Brands, people and products, which are kept whole. One a line.',
    stopWords: 'Stop words',
    stopWordsHint: 'Ignored when grouping, such as column names and stock phrases. One a line.',
    badWord: '“{word}” will not do: a word has a letter or digit, and at most 50 characters.',
    stored: 'Stored articles',
    storedHint:
      'Re-analysis groups every article afresh by the saved words. Merges, splits, moves and names made by analysts are kept.',
    askAdmin: 'An admin has to start it.',
    reanalyse: 'Reanalyse',
    reanalyseQuestion: 'Reanalyse every article?',
    reanalyseText: 'It runs in the background. Stories and rankings will shift until it is done.',
    queued: '{n} article queued | {n} articles queued',
  },
});
