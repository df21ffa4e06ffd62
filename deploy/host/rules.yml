# Prometheus's alerts for hosts that it scrapes as the job turnkeeper-host.
groups:
  - name: turnkeeper-host.alerts
    rules:
      - alert: TurnkeeperHostDown
        expr: absent(up{job="turnkeeper-host"} == 1)
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No host answers.
      - alert: TurnkeeperHostFaults
        expr: increase(turnkeeper_host_faults_total[5m]) > 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has trouble with its database, its referee or itself."
      - alert: TurnkeeperHostSlow
        expr: >
          histogram_quantile(0.99, sum by (le) (rate(turnkeeper_host_call_seconds_bucket{method="PlayMove"}[5m]))) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One move in a hundred takes over half a second.
