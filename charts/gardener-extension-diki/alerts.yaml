# A seed's Alertmanager sends on only the alerts whose label visibility is operator or all.
groups:
  - name: diki-shoots
    rules:
      - alert: DikiShootNotScanned
        # Also for a shoot that has removed the extension or its rights.
        expr: |
          max by (shoot, schedule) (diki_shoot_scan_overdue_seconds) > 6 * 3600
          and on (shoot, schedule) diki_shoot_hibernated == 0
        for: 2h
        labels: {severity: warning, service: diki, type: seed, visibility: operator}
        annotations:
          summary: The shoot {{ $labels.shoot }} is awake and lacks its scan {{ $labels.schedule }}.
      - alert: DikiShootRulesFailing
        expr: |
          max by (shoot, schedule) (diki_shoot_failing_rules + diki_shoot_errored_rules) > 0
          and on (shoot, schedule) diki_shoot_hibernated == 0
        for: 1h
        labels: {severity: info, service: diki, type: seed, visibility: operator}
        annotations:
          summary: "{{ $value }} rules fail or could not be checked in the shoot {{ $labels.shoot }}."
      - alert: DikiShootLeftSchedule
        expr: max by (shoot, schedule) (diki_shoot_left_schedule) > 0
        for: 15m
        labels: {severity: warning, service: diki, type: seed, visibility: operator}
        annotations:
          summary: The shoot {{ $labels.shoot }} has left the schedule {{ $labels.schedule }}. Restore its purpose and labels, or list it under exempt.
      - alert: DikiShootDeliveryOverdue
        expr: max by (shoot, output) (diki_shoot_delivery_pending_seconds) > 6 * 3600
        for: 15m
        labels: {severity: warning, service: diki, type: seed, visibility: operator}
        annotations:
          summary: The output {{ $labels.output }} has lacked a report of the shoot {{ $labels.shoot }} for more than 6 hours.
      - alert: DikiShootUnreachable
        expr: max by (shoot) (diki_shoot_broken_watches) > 0
        for: 1h
        labels: {severity: warning, service: diki, type: seed, visibility: operator}
        annotations:
          summary: The shared operator cannot watch the shoot {{ $labels.shoot }}.
      - alert: DikiSeedQueueStuck
        expr: max(min_over_time(diki_seed_scans{state="waiting"}[12h])) > 0 and on () max(diki_seed_scans{state="waiting"} offset 12h) > 0
        labels: {severity: warning, service: diki, type: seed, visibility: operator}
        annotations:
          summary: Scans have waited for 12 hours. Raise shoots.maxScansPerSeed, or widen the schedules' windows.
