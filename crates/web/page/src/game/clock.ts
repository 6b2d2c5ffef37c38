/** `1:02:03`, `2:03`, and with tenths under ten seconds: `0:03.4`. */
export function clockText(ms: number): string {
  const tenths = Math.floor(Math.max(0, ms) / 100);
  const [hours, minutes, seconds] = [tenths / 36_000, (tenths / 600) % 60, (tenths / 10) % 60].map(
    Math.floor,
  );
  const pad = (part = 0): string => String(part).padStart(2, '0');
  if (hours) return `${hours}:${pad(minutes)}:${pad(seconds)}`;
  return `${minutes ?? 0}:${pad(seconds)}${tenths < 100 ? `.${tenths % 10}` : ''}`;
}
