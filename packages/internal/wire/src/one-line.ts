/** Text that a peer sent, without the line breaks and control codes by which it could pass for several lines. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
