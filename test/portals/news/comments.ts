/** What readers say under any article, with names that must not be kept. */
export const COMMENTS = [
  { author: '云澜读者甲', text: '希望尽快给出说法。', likes: 12 },
  { author: '云澜读者乙', text: '回复@云澜读者甲: 同意', likes: 3 },
];
