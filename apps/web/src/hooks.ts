import type { Reroute } from '@sveltejs/kit';
import { base } from '$app/paths';
import { localeOfPath, withoutPrefix } from '$lib/site/prefix';

/** Routes an address in any case. Routes get the language as its tag, so `/pt-br/` gives them `pt-BR`. */
export const reroute: Reroute = ({ url }) => {
  const path = url.pathname.slice(base.length).toLowerCase();
  const locale = localeOfPath(path);
  return base + (locale === 'en' ? path : `/${locale}/${withoutPrefix(path)}`);
};
