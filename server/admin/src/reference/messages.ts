import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    title: 'API 参考',
    about: '由这台服务器校验请求所用的同一份定义生成。请求须带 Authorization: Bearer 令牌。',
    find: '查找接口',
    nothing: '没有匹配的接口',
    public: '无需凭据。',
    roles: '角色：',
    parameters: '参数',
    body: '请求体',
    reply: '响应',
    noJson: '空响应，或所请求的文件。',
    errors: '错误',
    errorsHint: '任何接口出错时都返回 RFC 9457 问题文档。',
    example: '示例',
    required: '必填',
    optional: '可能没有',
  },
  en: {
    title: 'API reference',
    about:
      'Drawn from the schemas that this server checks requests with. Send Authorization: Bearer TOKEN.',
    find: 'Find an endpoint',
    nothing: 'No endpoint matches',
    public: 'Needs no credential.',
    roles: 'Roles: ',
    parameters: 'Parameters',
    body: 'Body',
    reply: 'Reply',
    noJson: 'Empty, or the file that was asked for.',
    errors: 'Errors',
    errorsHint: 'Any endpoint fails with an RFC 9457 problem document.',
    example: 'Example',
    required: 'required',
    optional: 'may be absent',
  },
});
