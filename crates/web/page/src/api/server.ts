import { language } from '../language.svelte';
import { t } from '../words';
import { type Call, refusalIn, Refused } from './call';
import { either } from './lifetime';
import { hasServer } from './place';

const TRY_AGAIN = [429, 502, 503, 504];
const TIMEOUT_MS = 20_000;

export async function askServer(
  { address, body, token }: Call,
  signal: AbortSignal,
): Promise<string> {
  if (!hasServer) throw new Refused('needs_server', t('needs-server'));
  let refusal: Refused;
  try {
    const response = await fetch(`/api/v1${address}`, {
      signal: either(signal, AbortSignal.timeout(TIMEOUT_MS)),
      headers: {
        'accept-language': language.tag,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(typeof body === 'string' && { 'content-type': 'application/json' }),
      },
      ...(body !== null && { method: 'POST', body }),
    });
    const text = await response.text();
    if (response.ok) return text;
    refusal = refusalIn(text);
    if (TRY_AGAIN.includes(response.status)) refusal = new Refused('try_again', refusal.message);
  } catch {
    refusal = new Refused('try_again', t('unreachable'));
  }
  throw refusal;
}
