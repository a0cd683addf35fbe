const ABSOLUTE =
  /^(?:[a-z][a-z\d+.-]{0,30}:\/\/|(?:data|mailto|tel|sms|javascript|about|blob):|\.{0,2}\/|#|\?\w+=|www\.)/i
const FILE = /\.(?:html?|md|php|aspx?|pdf|docx?|xlsx?|pptx?|csv|txt|zip|png|jpe?g|gif|svg|webp|avif|mp[34])(?:$|[?#])/i
const RELATIVE = /^[\p{L}\p{N}_%~@-]+[/.:?#][\p{L}\p{N}_%~@/.:?#&=+,()-]*$/u

/** Nothing but a URL or a file's name looks like this. */
export const isAddress = (target: string): boolean => ABSOLUTE.test(target) || FILE.test(target)

/** `a/b` and `a.b` are also expressions. */
export const mayBeAddress = (target: string): boolean => isAddress(target) || RELATIVE.test(target)
