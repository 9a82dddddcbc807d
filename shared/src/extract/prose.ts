import type { Line } from './layout';

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

const SENTENCE_MARK = /[。，；！？、…]|[.!?,]["”’)]?(?: |$)/;

/** Legal notices and appeals to the reader, which can be as long as a paragraph. */
const NOTICE = anyOf(
  '^[【[(（*]? ?(?:免[责責]|版[权權]|特[别別]|[郑鄭]重|本站|本[网網]|[风風][险險]|[转轉][载載]|[广廣]告)*(?:[声聲申]明|提示) ?[:：】\\]]',
  '^(?:免[责責][声聲]明|版[权權][声聲]明|凡(?:本[网網站]|注明|標註))',
  '版[权權](?:所有|均?[归歸属屬].{0,20}所有)(?![者人权方])|all rights reserved|^(?:copyright|©)|ICP[备证備]|公网安备',
  '未[经經].{0,20}(?:授[权權]|[许許]可|允[许許]|同意).{0,20}(?:不得|禁止|[严嚴]禁|[请請]勿|[谢謝][绝絕]).{0,12}(?:[转轉][载載]|[复複][制製]|使用)',
  '(?:不得|禁止|严禁|謝絕|谢绝)[转轉][载載]|[转轉][载載].{0,4}[请請须]注明',
  '[仅僅]代表(?:该|其)?(?:作者|网友|個人|个人).{0,6}(?:[观觀][点點]|看法)|不代表本(?:站|[网網]|平台)',
  '如[有涉].{0,6}侵[权權犯].{0,16}(?:[联聯][系繫]|[删刪]除)|不构成.{0,6}投资建议|仅提供信息存储',
  '并不(?:意味着|代表本[网站]).{0,2}赞同其观点|因作品内容、版权|^.{0,8}版权与免责声明',
  '^notice: the content above|(?:浏览器|瀏覽器)(?:版本过低|暂?不支持)|(?:enable|disabled?) javascript',
);

/** These are prompts only in a short line: a report may well mention scanning a code. */
const PROMPT = anyOf(
  '(?:[扫掃](?:描|一[扫掃])?|长按|識別|识别).{0,10}(?:二[维維][码碼]|QR)|^[扫掃](?:[码碼]|一[扫掃])',
  '(?:[欢歡]迎|[请請]|敬请|点击|搜索)(?:您|大家)?.{0,8}(?:[关關]注|[订訂][阅閱]|下[载載]).{0,24}(?:公[众眾][号號]|微信|微博|客[户戶]端|app|频道)',
  '尽在.{2,8}APP|^(?:本文(?:地址|链接|网址)|原文(?:地址|链接)|(?:新闻|报料|爆料)(?:热线|邮箱)) ?[:：]',
  '[用載]APP看新聞|^(?:請繼續往下閱讀|[广廣]告.{0,3}[请請][继繼][续續])',
  '^(?:打[开開]|下[载載]).{0,10}(?:app|客[户戶]端)|^更多.{0,12}(?:[请請]|尽在|关注|欢迎)',
  '^[【[(（>]*[点點][击擊].{0,4}(?:[进進]入|查看|[阅閱][读讀]|加载|下[载載]|[这這][里裡]|此[处處]|图片)|^(?:进入|相关).{0,12}(?:讨论$|请关注)',
  '^[【[]?(?:分享[到至]?|[关關][键鍵][词詞字]|[标標][签籤]|字[号號体]|[上下]一[篇条頁页]|tags?) ?(?:[:：】\\]]|$)',
  '^[【[]?(?:打印|[关關][闭閉]|收藏|纠错|我要纠错|返回顶部|[举舉][报報]|[广廣]告|正在加载|加载中|展[开開]全文|[阅閱][读讀]全文|查看原图)(?:本[页文]|此页|窗口|文章)?(?:[】\\].…]|$)',
  '^(?:\\+1|正文已结束.{0,20}|已标记为不喜欢.{0,20}|播报文章|语音播报|听新闻|不喜欢|我要评论|首页|[上下]一页.{0,30})$',
  '^(?:advert(?:isement)?|sponsored|loading|comments?|share(?: this.{0,10})?|like this|related)\\W*$',
  '^(?:read (?:more|also|next)|also read|see also|related(?: \\w+)?|more|watch) ?:',
  '\\((?:image|photo|picture)(?: credit)?: [^)]{1,40}\\)$',
  '^(?:sign up|subscribe|click here|follow (?:us|@|\\w+ on))\\b',
);

/** What follows one of these belongs to other articles, or to the readers. */
const END_HEADING = anyOf(
  '^[【[>]* ?(?:相[关關]|延伸|推[荐薦]|[热熱][门門点]|重点|精彩|往期|更多|[编編][辑輯])' +
    '(?:新[闻聞]|[阅閱][读讀]|[报報][道導]|文章|[链鏈]接|推[荐薦]|回[顾顧]|[资資][讯訊]|稿件|内容|點閱|视频|专题|精彩){1,2}[】\\]:：> ]*$',
  '^(?:猜你喜[欢歡]|[网網]友[评評][论論]|(?:最新|热门|全部)评论)[:：]?$',
  '^(?:related (?:articles|stories|posts)|you (?:may|might) also like|leave a (?:reply|comment))\\W*$',
);

/** The editor's name closes a Chinese report. */
const SIGN_OFF =
  /^[^。]{0,50}?(?:[责責]任[编編][辑輯]|[责責][编編])[ :：|｜丨/]|^[【[(（]?[编編] ?[辑輯](?: ?[:：]|[ |｜丨/]+[^ ，。]{2,4}(?:[ )）】\]|｜]|$))|^本文[来來]源 ?[:：]|^[【[(（]?(?:[一初]审|审 ?[核读]|校对|监制) ?[:：|丨]/;

const BYLINE =
  /(?:[来來]源|作者|[时時][间間]|日期|[浏瀏][览覽]|[点點][击擊]|[阅閱][读讀])[量数次]{0,2} ?[:：]|\d{4}[-/.年]\d\d?[-/.月]\d\d?日? ?(?:\d\d?:\d\d|$)|^(?:by|published|updated|posted)\b/i;

const COUNTED =
  '(?:[阅閱][读讀]|[浏瀏][览覽]|[点點][击擊赞讚]|[评評][论論]|跟[贴帖]|收藏|分享|参与)[量数數次]{0,2}';
const COUNT = '\\d[\\d,.]{0,14}[万萬亿億kw]?\\+?[次人条條]?';

/** Nothing but counters. They change between visits, and would make each one look like an edit. */
const COUNTERS = new RegExp(
  `^(?:(?:${COUNTED}[ :：(（]{0,2}${COUNT}[)）]?|${COUNT} ?${COUNTED})[ |·/]{0,3})+$`,
  'i',
);

/** A link home or the editor's name, run on to the last paragraph. */
const TRAILER = / ?(?:返回.{2,4}[，,]查看更多|[【[(（][责責]任[编編][辑輯][:：].{1,12}[】\])）])$/;

export function withoutTrailer(text: string): string {
  return text.replace(TRAILER, '');
}

export function isBoilerplate({ text, size }: Line): boolean {
  if (size < 40 && COUNTERS.test(text)) return true;
  return (size < 300 && NOTICE.test(text)) || (size < 100 && PROMPT.test(text));
}

export function isByline({ text, size }: Line): boolean {
  return size < 80 && !text.includes('。') && BYLINE.test(text);
}

export function isEndHeading({ text }: Line): boolean {
  return text.length < 30 && END_HEADING.test(text);
}

export function isSignOff({ text }: Line): boolean {
  return text.length < 80 && SIGN_OFF.test(text);
}

/** The buttons under a reader's comment. */
export function isReplyBar({ text }: Line): boolean {
  return text.length < 30 && /(?:^|[ |)\]\d])回[复覆](?:$|[ |([\d])/.test(text);
}

/** Another article's headline with its date, as lists give it. */
export function isDatedLink({ text, linkShare }: Line): boolean {
  return (
    linkShare > 0.4 && text.length * linkShare >= 8 && /\d[-/]\d\d(?: \d\d:\d\d)?[)\]]?$/.test(text)
  );
}

export function isSentence({ text, size, linkShare }: Line): boolean {
  return linkShare < 0.5 && size >= 15 && SENTENCE_MARK.test(text);
}

/** How much running text a line holds: nothing for a link, a label or a notice. */
export function proseIn(line: Line): number {
  return (line.prose ??= measureProse(line));
}

function measureProse(line: Line): number {
  if (line.linkShare >= 0.7 || isDatedLink(line)) return 0;
  const size = line.size * (1 - line.linkShare);
  if (size < 8) return 0;
  if (!SENTENCE_MARK.test(line.text)) return Math.min(size, 100) / 4;
  return isBoilerplate(line) ? 0 : size;
}
