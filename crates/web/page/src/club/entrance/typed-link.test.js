import { expect, test } from 'vitest';
import { readLink } from './typed-link';

const KEY = { club: '7kq2m9x0tb1w', token: '01ab'.repeat(8) };

test('a link is read as it is pasted, or typed from a card', () => {
  for (const typed of [
    `http://192.168.1.7:8010/club/${KEY.club}#${KEY.token}`,
    `https://twelveletter/club/${KEY.club}/homework?rules=fmjd#${KEY.token}.`,
    ` 7KQ2M9XOTBlW # ${'Olab '.repeat(8)}`,
  ])
    expect(readLink(typed), typed).toEqual(KEY);
  for (const typed of [KEY.token, `/club/${KEY.club}`, `${KEY.club}#${KEY.token.slice(1)}`])
    expect(readLink(typed), typed).toBeNull();
});
