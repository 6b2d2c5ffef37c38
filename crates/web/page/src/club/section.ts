import type { ClubView } from '../api/types';
import type { ClubSession } from './session.svelte';

/** What each part of a club's page is given. */
export interface SectionProps {
  session: ClubSession;
  club: ClubView;
}
