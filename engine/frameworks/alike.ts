/** For a hardening rule: the older rules that together ask at least as much, and so share its references. */
export const ALIKE: Record<string, string> = {
  "KH-102": "242444",
  "KH-106": "242446",
  "KH-107": "242451",
  "KH-108": "242466",
  "KH-109": "242467",
  "KH-111": "242454",
  "KH-113": "242448",
  "KH-115": "242453",
  "KH-116": "242449",
  "KH-117": "242450",
  "KH-119": "242457",
  "KH-201": "242390",
  "KH-202": "245543",
  "KH-203": "242382",
  "KH-205": "245544",
  "KH-214": "242402",
  "KH-215": "242464",
  "KH-216": "242463",
  "KH-217": "242462",
  "KH-218": "242438",
  "KH-221": "242430 242431",
  "KH-222": "242422",
  "KH-223": "242419",
  "KH-224": "242429",
  "KH-225": "274882",
  "KH-226": "242418",
  "KH-228": "242461",
  "KH-229": "242378",
  "KH-231": "242443",
  "KH-302": "242409",
  "KH-303": "242381",
  "KH-305": "242421",
  "KH-307": "242385",
  "KH-309": "242384",
  "KH-401": "242428",
  "KH-402": "242427",
  "KH-403": "242423",
  "KH-404": "242379",
  "KH-405": "242432",
  "KH-406": "242433",
  "KH-407": "242426",
  "KH-408": "242380",
  "KH-501": "242391",
  "KH-502": "242392",
  "KH-503": "242420",
  "KH-504": "242387",
  "KH-505": "245541",
  "KH-507": "242404",
  "KH-508": "242425",
  "KH-509": "242424",
  "KH-617": "security-hardened-k8s/2006",
  "KH-618": "security-hardened-k8s/2007",
  "KH-701": "PSS-B003",
  "KH-702": "PSS-B002",
  "KH-703": "PSS-B002",
  "KH-704": "PSS-B002",
  "KH-705": "PSS-R002",
  "KH-706": "PSS-R003",
  "KH-707": "PSS-R006",
  "KH-708": "PSS-R006",
  "KH-709": "PSS-B001",
  "KH-710": "PSS-B005",
  "KH-711": "PSS-B006",
  "KH-712": "PSS-R005",
  "KH-716": "242415",
  "KH-801": "security-hardened-k8s/2000",
  "KH-803": "242383",
};

/** `rules` has numbers and ranges of hardening rules, such as `601-604`, which bring the rules that are like them, and the names of other rules. */
export function expanded(rules: string): string {
  const ids = rules.split(" ").flatMap((word) => {
    const [, first, last = first] = /^(\d{3})(?:-(\d{3}))?$/.exec(word) ?? [];
    return first
      ? Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => `KH-${Number(first) + index}`)
      : [word];
  });
  return [...new Set(ids.flatMap((id) => [id, ...((!rules.includes(id) && ALIKE[id]?.split(" ")) || [])]))].join(" ");
}

/** The hardening rules that are like one of these, with spaces between. */
export function rulesLike(ids: string[]): string {
  return Object.keys(ALIKE)
    .filter((own) => ALIKE[own]?.split(" ").some((id) => ids.includes(id)))
    .join(" ");
}
