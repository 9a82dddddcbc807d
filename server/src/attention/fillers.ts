import { fold } from '../text/fold';

// These help to match reports, so they are no stop words, but out of their headline they name nothing.
const FILLERS = new Set(
  `
  回应 关注 引发 热议 网友 官方 官宣 通报 发布 宣布 公布 曝光 发声 发文 透露 确认 否认 网传 疑似 涉嫌
  最新 首次 再次 再度 正式 即将 突然 竟然 居然 到底 究竟 真的 终于 原来 一定 不会 不能 不要 不再
  男子 女子 男孩 女孩 男生 女生 本人 当事人 有人 多人 多地 多名 一人 专家 媒体 业内 人士 同志 多方 知情人
  事件 事情 问题 情况 原因 真相 细节 背后 现场 画面 视频 信息 影响 意义 结果 值得 意味着 信号
  工作 发展 出现 发现 发生 成为 开始 继续 持续 导致 造成 带来 提出 表现 实现 举行 推出 使用 知道 觉得 看到
  今年 去年 明年 今晚 明天 小时 分钟 时间 上午 下午
  `
    .trim()
    .split(/\s+/),
);

/** Whether any headline might have this word, whatever its subject. */
export function isFiller(word: string): boolean {
  return FILLERS.has(fold(word));
}
