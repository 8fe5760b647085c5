/** A link without the escapes that chat and mail programs add, such as `%23` for its `#`. */
export function unescapeUrl(text: string): string {
  return text.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** The value of `name` in a link's fragment, such as `#p=CODE`, without punctuation that came along from a sentence. */
export function fieldOf(link: string, name: string): string | undefined {
  return new RegExp(`[#&]${name}=([\\w-]*)`).exec(link.slice(Math.max(0, link.indexOf('#'))))?.[1];
}
