import { domainOf } from '@newsvane/shared/sites/identity';
import { plainPage } from '../page';
import type { Route } from '../world';

export const LOGIN_COOKIE = 'SESSION=invented-reader';

/** Opening this page signs a browser in to the site that `address` is on. */
export function loginPageFor(address: string): string {
  return `https://passport.${domainOf(new URL(address).hostname)}/login`;
}

const login: Route = ({ url }) => {
  const page = plainPage('登录', '<form><input name="user"><input type="password"></form>');
  const scope = `Domain=${domainOf(url.hostname)}; Path=/; Max-Age=86400`;
  const cookie = `${LOGIN_COOKIE}; ${scope}; Secure; HttpOnly; SameSite=Lax`;
  return { ...page, headers: { ...page.headers, 'set-cookie': cookie } };
};

/** A private letter that looks as much like an article as it can, under any path. */
const letter: Route = () =>
  plainPage(
    '关于下季度预算调整的内部说明',
    `<article><h1 class="post_title">关于下季度预算调整的内部说明</h1>
<div class="post_info">2026-11-02 09:30:00　来源: 财务部</div><div class="post_body">
<p>各位同事，这是一封私人邮件。经管理层讨论，下季度各部门的差旅预算将统一下调一成，培训预算保持不变，请在本周五之前提交修订后的计划。</p>
<p>涉及供应商合同的调整，请先与法务部门确认违约条款，再通知对方。在正式公布之前，请勿向公司以外的任何人透露本邮件的内容。</p>
<p>如有疑问，请直接回复本邮件，或在周三下午的例会上提出，我们会逐条答复，并在会后整理成文发给大家。</p></div></article>`,
  );

export const accountRoutes: Record<string, Route> = {
  'passport.*/login': login,
  'mail.163.com/*': letter,
  'mail.sina.com.cn/*': letter,
  'mail.sohu.com/*': letter,
};
