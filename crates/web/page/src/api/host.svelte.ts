import type { Host } from './types';

/** What is known of the server. These values hold where there is none. */
export const host: Host = $state({
  rules: 'house',
  share_url: null,
  table_pieces: 0,
  host_makes_clubs: false,
});
