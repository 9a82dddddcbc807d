const CHINESE = `
的 地 得 了 着 过 之 所 吗 呢 吧 啊 呀 哦 嘛 啦 么 等 等等 们
我 你 您 他 她 它 我们 你们 他们 她们 它们 咱们 自己 大家 其 该 此 本 各 每 某
这 那 这个 那个 这些 那些 这样 那样 这种 那种 这里 那里 这么 那么 这是 这一 这次 此次 本次 其中 其他 其它
谁 哪 何 什么 怎么 怎样 怎么样 如何 为何 为什么 哪些 哪个 哪里 多少 是否 能否 有何
和 与 及 以及 或 或者 并 并且 而 而且 而是 但 但是 不过 然而 却 则 且 又 也 还 还是 还有 就 就是 才 都 只 只是 只有 仍 仍然
因 因为 由于 所以 因此 从而 如果 若 虽然 尽管 即使 不仅 不但 此外 另外 同时 与此同时 然后 于是 甚至 例如 比如 包括
在 于 从 自 向 对 对于 关于 把 被 给 让 为 为了 以 由 按 按照 根据 通过 随着 作为 至 到 据 将 比 跟 同 针对
是 有 没有 没 不 不是 未 无 非 会 能 能够 可 可以 可能 要 需要 应 应该 已 已经 曾 曾经 正 正在 将会 再 很 太 更 最 较 非常 十分 均
上 下 中 内 里 前 后 时 来 去 个 一 一个 一些 一种 一次 一名 一位 一项 一直 之一 之后 之前 以来 以上 以下 左右 约 方面
年 月 日 日电 今天 今日 昨天 昨日 当天 当日 近日 日前 目前 当前 现在 此前 近期 最近 截至
说 称 表示 指出 认为 强调 介绍 显示 进行 相关 有关 记者 报道 消息 获悉 据悉 据介绍 据了解 电 讯 编辑 责任编辑 来源 图 资料 看待 评价
`;

const ENGLISH = `
a an the this that these those some any each every all both other another such no not nor only own same
i me my we us our you your he him his she her it its they them their who whom whose which what when where why how
am is are was were be been being have has had having do does did done will would shall should can could may might must
and or but if so as than then because while although though whether also too very just more most much many there here now
of to in on at by for with from into onto over under about after before between during through against among up down out off per via amid
say says said told according reported
`;

/** Words that say nothing about which event a text reports. Folded. */
export const STOP_WORDS: ReadonlySet<string> = new Set(`${CHINESE} ${ENGLISH}`.trim().split(/\s+/));
