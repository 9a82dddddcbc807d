const DATELINE = String.raw`(?<=^|\s)\S{0,16}?\s?\d{1,2}\s*月\s*\d{1,2}\s*日\s*(?:[电電讯訊]|消息)[\s,:，：)）]*`;
const BYLINE = String.raw`[(（【\[][^()（）【】]{0,12}(?:[记記]者|[编編][辑輯])[^()（）【】]{0,30}[)）】\]]`;
const ADDRESS = String.raw`https?://[!-~]+`;
const CREDITS = new RegExp(`${DATELINE}|${BYLINE}|${ADDRESS}`, 'g');

/** Takes out datelines, bylines and addresses, which an outlet's unrelated articles share. */
export function withoutCredits(text: string): string {
  return text.replaceAll(CREDITS, ' ');
}
