// Remembers where each object of the files is written, and tells apart those that share a name.

import { describeLocation, type Location, withPlace } from "../../../reports/locations.ts";
import type { Target } from "../../../reports/schema.ts";

/** What a release renders is written where the release is. A `template` in the repository may stand for it. */
export type Origin = Location & { template?: string; release?: Target };

export class Locations {
  /** Where each object is written, under its `locationKey`. */
  readonly byKey: Map<string, Origin> = new Map();
  /** The keys of the objects that the files hold themselves, and do not only mention. */
  readonly #declared = new Set<string>();
  /** The keys that several objects have. */
  readonly #repeated = new Set<string>();

  /** The object itself is written here. If another has the same key, each of the two also gets a key with its place. */
  declare(key: string, location: Origin): void {
    const first = this.byKey.get(key);
    if (first && this.#declared.has(key)) {
      this.#repeated.add(key);
      for (const one of [first, location]) this.byKey.set(withPlace(key, describeLocation(one)), one);
    } else this.byKey.set(key, location);
    this.#declared.add(key);
  }

  /** The object is named here, for example as an owner. That place serves unless the object itself turns up. */
  mention(key: string, location: Origin): void {
    if (!this.byKey.has(key)) this.byKey.set(key, location);
  }

  /** Gives the place back only if it is needed to tell the object from another with the same key. */
  placeIfRepeated(key: string, place: string): string | undefined {
    return this.#repeated.has(key) && this.byKey.has(withPlace(key, place)) ? place : undefined;
  }
}
