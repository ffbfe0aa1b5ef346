// The states on the host that an exporter may read and change. A role can grant that only by name.

/** Users' scans have dates and chains of their own, so that they cannot reset or crowd out the landscape's. */
export type Requester = "user" | "landscape";
export const REQUESTERS: Requester[] = ["user", "landscape"];

export const MAX_DATE_SHARDS: number = 16;

const suffixOf = (requester: Requester) => (requester === "landscape" ? "-landscape" : "");

export function dateShardNames(instance: string, requester: Requester): string[] {
  const first = `${instance}-first-seen${suffixOf(requester)}`;
  return Array.from({ length: MAX_DATE_SHARDS }, (_, index) => (index ? `${first}-${index + 1}` : first));
}

export function chainsName(instance: string, requester: Requester): string {
  return `${instance}-chains${suffixOf(requester)}`;
}

export function receiptsName(instance: string): string {
  return `${instance}-receipts`;
}
