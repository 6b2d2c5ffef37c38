// How homework reaches a device while the club's server is off.

import { Refused } from '../../api/call';
import { addressOf } from '../../learn/sets/links';
import { t } from '../../words';

const withoutServer = (code: string): string => `#/learn/set?code=${code}`;

/** On the club's static site, or else on this server. */
export function homeAddress(code: string, site: string | null): string {
  return site ? site + withoutServer(code) : addressOf('set', { code, rules: null });
}

/** `damier.html`, which opens on this homework. A code has only digits and letters. */
export async function homeFile(code: string): Promise<Blob> {
  const response = await fetch('/damier.html').catch(() => null);
  if (response?.status === 404) throw new Refused('no_module', t('homework-no-file'));
  const page = response?.ok ? await response.blob().catch(() => null) : null;
  if (!page) throw new Refused('try_again', t('unreachable'));
  const start = `if (!location.hash) history.replaceState(null, '', '${withoutServer(code)}');`;
  return new Blob([page, `<script>${start}</script>\n`]);
}

/** Without the signs that some system takes in no file's name. */
export function fileName(title: string): string {
  return `${title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'damier'}.html`;
}
