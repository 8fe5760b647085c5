// The iframe page again, at the address that earlier snippets use.
export { GET, prerender } from '../[game=game]/+server';
