// What is left to do for a scan that has ended, and when.

import type { ScanStatus } from "../../crds/compliance-scan.ts";
import { AT_ONCE, type WakeUps } from "../../crds/wake-ups.ts";
import { sendingWakeUps } from "../../install/audience.ts";
import type { Subject } from "../../kube/scan-objects.ts";
import { formatTime } from "../../lib/time.ts";
import { expiriesOf } from "../../outputs/policy-reports/location.ts";
import { replaceStatus, settle } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { removeExpired } from "./expiry.ts";

function wakeUpsOf(status: ScanStatus, now: number): WakeUps {
  const { owed, notifications } = status;
  const expiries = expiriesOf(status).flatMap(({ at }) => (at > now ? [at] : []));
  return {
    // Rounded up to a whole second, so that the event does not come too early.
    status: expiries.length ? formatTime(Math.min(...expiries) + 999) : undefined,
    // The record on the host asks for the same event. This one comes even if someone has deleted the record.
    deliver: owed && (owed.nextTryTime ?? AT_ONCE),
    ...sendingWakeUps(notifications),
  };
}

/** Until this has run, the scan has no wake-ups or one for this function, so the bridge keeps asking. */
export async function planAfterEnd({ name, uid }: Subject, runtime: Runtime): Promise<void> {
  await settle(runtime, async () => {
    const scan = await runtime.scanned.get("ComplianceScan", { name });
    if (scan?.metadata.uid !== uid || !scan.status) return { actions: [] };
    // Before the removal, so that what expires meanwhile keeps its wake-up.
    const wakeUps = wakeUpsOf(scan.status, runtime.now().getTime());
    await removeExpired(scan, runtime);
    return { actions: replaceStatus("ComplianceScan", scan, { ...scan.status, wakeUps }) };
  });
}
