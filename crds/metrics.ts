// The names of the metrics, without their prefix diki_.

export type Metric =
  | "scans"
  | "findings"
  | "namespace_findings"
  | "new_findings"
  | "decision_end_timestamp_seconds"
  | "notifications_pending"
  | "errored_rules"
  | "output_failures"
  | "output_failing"
  | "reports_owed"
  | "delivery_pending_seconds"
  | "shoot_delivery_pending_seconds"
  | "shoot_left_schedule"
  | "schedule_state"
  | "schedule_last_success_age_seconds"
  | "schedule_last_slot_age_seconds"
  | "schedule_overdue_seconds"
  | "shoot_hibernated"
  | "shoot_last_good_scan_age_seconds"
  | "shoot_scan_overdue_seconds"
  | "shoot_failing_rules"
  | "shoot_errored_rules"
  | "seed_scans"
  | "shoots_served"
  | "shoot_broken_watches"
  | "queue_depth"
  | "broken_watches"
  | "leader";

/** Samples with equal labels add up, unless they have `asOf`: then the latest counts. */
export interface Sample {
  metric: Metric;
  labels?: Record<string, string>;
  value?: number;
  /** Instead of a value: the metric is the time since then. */
  since?: string;
  asOf?: string;
  /** Of the samples of a group, only those with the latest `asOf` count, whatever their labels are. */
  group?: string;
}
