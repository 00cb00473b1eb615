/** A position's key is `LOCATION/ITEM`. A document gives both apart, and all the item's codes. */
export function placeOf(key: string, { location, items }: { location?: string; items?: string[] } = {}) {
  if (location !== undefined && items) return { location, items };
  const slash = key.indexOf('/');
  return { location: key.slice(0, Math.max(slash, 0)), items: [key.slice(slash + 1)] };
}
