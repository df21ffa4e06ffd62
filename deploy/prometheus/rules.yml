groups:
  - name: turnkeeper.records
    rules:
      - record: game:turnkeeper_moves:rate5m
        expr: sum by (game) (rate(turnkeeper_moves_total[5m]))
      - record: code:turnkeeper_calls:rate5m
        expr: sum by (code) (rate(turnkeeper_calls_total[5m]))
      - record: reason:turnkeeper_refusals:rate5m
        expr: sum by (reason) (rate(turnkeeper_refusals_total[5m]))
      - record: method:turnkeeper_call_duration_seconds:p99_5m
        expr: histogram_quantile(0.99, sum by (method, le) (rate(turnkeeper_call_duration_seconds_bucket[5m])))
      - record: job:turnkeeper_saturation_ratio:avg
        expr: avg by (job) (turnkeeper_saturation_ratio)

  - name: turnkeeper.alerts
    rules:
      - alert: TurnkeeperDown
        expr: absent(up{job="turnkeeper"} == 1)
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No replica answers.
      - alert: TurnkeeperReplicaDown
        expr: up{job="turnkeeper"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} does not answer."
      - alert: TurnkeeperReplicaRestarted
        expr: changes(process_start_time_seconds{job="turnkeeper"}[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has started again. Unless you restarted it, it crashed or was killed."
      - alert: TurnkeeperFaults
        expr: reason:turnkeeper_refusals:rate5m{reason="FAULT"} > 0
        labels: { severity: critical }
        annotations:
          summary: The server has failed on a request. Look for "fault" in its log.
      - alert: TurnkeeperUnknownKey
        expr: reason:turnkeeper_refusals:rate5m{reason="UNKNOWN_KEY"} > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: States arrive under a key that a replica lacks. Was one promoted or retired too soon?
      - alert: TurnkeeperKeyFileTrouble
        expr: turnkeeper_key_file_trouble > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot use its {{ $labels.file }} file as it is. Mend it before any restart."
      - alert: TurnkeeperKeyRingsDiffer
        expr: sum by (key_id, role) (turnkeeper_seal_key_ratio) < scalar(count(turnkeeper_workers))
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Not every worker has key {{ $labels.key_id }} as {{ $labels.role }}."
      - alert: TurnkeeperOverloaded
        expr: reason:turnkeeper_refusals:rate5m{reason="OVERLOADED"} > 0.01 * scalar(sum(code:turnkeeper_calls:rate5m))
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Replicas refuse more than 1% of calls. Add replicas.
      - alert: TurnkeeperBalancerRefusing
        expr: haproxy_backend_active_servers{proxy="http_calls"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: HAProxy refuses every call, because no replica passes its health check.
      - alert: TurnkeeperSaturated
        expr: job:turnkeeper_saturation_ratio:avg > 0.8
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The fleet uses more than 80% of its capacity.
      - alert: TurnkeeperSlowMoves
        expr: method:turnkeeper_call_duration_seconds:p99_5m{method="Apply"} > 0.01
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One Apply in a hundred takes over 10 ms. Are replicas short of CPU?
      - alert: TurnkeeperWorkersDying
        expr: increase(turnkeeper_worker_restarts_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "A worker of {{ $labels.instance }} has died and been replaced."
      - alert: TurnkeeperWorkerStuck
        expr: turnkeeper_workers_stuck > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "A worker of {{ $labels.instance }} has stopped answering."
      - alert: TurnkeeperMemoryHigh
        expr: (process_resident_memory_bytes{job="turnkeeper"} + turnkeeper_bot_resident_memory_bytes) / turnkeeper_workers > 650e6
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "A worker of {{ $labels.instance }} and its bots take over 650 MB, which is near a container's limit."
      - alert: TurnkeeperLogLinesDropped
        expr: increase(turnkeeper_log_lines_dropped_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} drops log lines, because they are not read fast enough."
