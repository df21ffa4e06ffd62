# For `promtool test rules`. Each alert is quiet in the first case, and fires in another.
rule_files: [../../deploy/prometheus/rules.yml]
group_eval_order: [turnkeeper.records, turnkeeper.alerts]

tests:
  - name: a healthy fleet
    interval: 1m
    input_series:
      - { series: 'up{job="turnkeeper", instance="a"}', values: 1+0x30 }
      - { series: 'turnkeeper_workers{job="turnkeeper", instance="a"}', values: 1+0x30 }
      - { series: 'turnkeeper_seal_key_ratio{instance="a", key_id="k", role="write"}', values: 1+0x30 }
      - { series: 'turnkeeper_moves_total{game="duel"}', values: 0+6000x30 }
      - { series: 'turnkeeper_calls_total{code="OK"}', values: 0+6000x30 }
      - { series: 'turnkeeper_refusals_total{reason="ILLEGAL_MOVE"}', values: 0+600x30 }
      - { series: 'turnkeeper_refusals_total{reason="OVERLOADED"}', values: 0+6x30 }
      - { series: 'turnkeeper_refusals_total{reason="FAULT"}', values: 0+0x30 }
      - { series: 'turnkeeper_refusals_total{reason="UNKNOWN_KEY"}', values: 0+0x30 }
      - { series: 'haproxy_backend_active_servers{proxy="http_calls"}', values: 1+0x30 }
      - { series: 'process_start_time_seconds{job="turnkeeper", instance="a"}', values: 100+0x30 }
      - { series: 'process_start_time_seconds{job="another"}', values: 100+1x30 }
      - { series: 'turnkeeper_key_file_trouble{instance="a", file="api_keys"}', values: 0+0x30 }
      - { series: 'turnkeeper_workers_stuck{job="turnkeeper", instance="a"}', values: 0+0x30 }
      - { series: 'process_resident_memory_bytes{job="turnkeeper", instance="a"}', values: 100000000+0x30 }
      - { series: 'turnkeeper_bot_resident_memory_bytes{job="turnkeeper", instance="a"}', values: 320000000+0x30 }
      - { series: 'turnkeeper_log_lines_dropped_total{job="turnkeeper", instance="a"}', values: 7+0x30 }
      - { series: 'turnkeeper_saturation_ratio{job="turnkeeper"}', values: 0.6+0x30 }
      - { series: 'turnkeeper_worker_restarts_total{instance="a"}', values: 2+0x30 }
      - { series: 'turnkeeper_call_duration_seconds_bucket{method="Apply", le="0.001"}', values: 0+6000x30 }
      - { series: 'turnkeeper_call_duration_seconds_bucket{method="Apply", le="+Inf"}', values: 0+6000x30 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 25m, exp_samples: [] }
      - expr: game:turnkeeper_moves:rate5m
        eval_time: 25m
        exp_samples: [{ labels: 'game:turnkeeper_moves:rate5m{game="duel"}', value: 100 }]

  - name: no replica at all
    interval: 1m
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples: [{ labels: '{alertname="TurnkeeperDown"}', value: 1 }]

  - name: a fleet in every other trouble
    interval: 1m
    input_series:
      - { series: 'up{job="turnkeeper", instance="a"}', values: 1+0x30 }
      - { series: 'up{job="turnkeeper", instance="b"}', values: 1+0x30 }
      - { series: 'up{job="turnkeeper", instance="c"}', values: 0+0x30 }
      - { series: 'turnkeeper_workers{job="turnkeeper", instance="a"}', values: 1+0x30 }
      - { series: 'turnkeeper_workers{instance="b"}', values: 1+0x30 }
      - { series: 'turnkeeper_seal_key_ratio{instance="a", key_id="old", role="write"}', values: 1+0x30 }
      - { series: 'turnkeeper_seal_key_ratio{instance="b", key_id="old", role="write"}', values: 1+0x30 }
      - { series: 'turnkeeper_seal_key_ratio{instance="a", key_id="new", role="read"}', values: 1+0x30 }
      - { series: 'turnkeeper_calls_total{code="OK"}', values: 0+6000x30 }
      - { series: 'turnkeeper_refusals_total{reason="OVERLOADED"}', values: 0+120x30 }
      - { series: 'turnkeeper_refusals_total{reason="FAULT"}', values: 0+1x30 }
      - { series: 'turnkeeper_refusals_total{reason="UNKNOWN_KEY"}', values: 0+1x30 }
      - { series: 'haproxy_backend_active_servers{proxy="http_calls"}', values: 0+0x30 }
      # It is back before any scrape finds it down.
      - { series: 'process_start_time_seconds{job="turnkeeper", instance="a"}', values: 100+0x20 1250+0x10 }
      - { series: 'turnkeeper_key_file_trouble{instance="a", file="seal_keys"}', values: 1+0x30 }
      - { series: 'turnkeeper_workers_stuck{job="turnkeeper", instance="a"}', values: 1+0x30 }
      - { series: 'process_resident_memory_bytes{job="turnkeeper", instance="a"}', values: 300000000+0x30 }
      - { series: 'turnkeeper_bot_resident_memory_bytes{job="turnkeeper", instance="a"}', values: 400000000+0x30 }
      - { series: 'turnkeeper_log_lines_dropped_total{job="turnkeeper", instance="a"}', values: 0+5x30 }
      - { series: 'turnkeeper_saturation_ratio{job="turnkeeper"}', values: 0.9+0x30 }
      - { series: 'turnkeeper_worker_restarts_total{instance="a"}', values: 0+0x20 1+0x10 }
      - { series: 'turnkeeper_call_duration_seconds_bucket{method="Apply", le="0.01"}', values: 0+5000x30 }
      - { series: 'turnkeeper_call_duration_seconds_bucket{method="Apply", le="0.1"}', values: 0+6000x30 }
      - { series: 'turnkeeper_call_duration_seconds_bucket{method="Apply", le="+Inf"}', values: 0+6000x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 25m
        exp_samples:
          - { labels: '{alertname="TurnkeeperBalancerRefusing"}', value: 1 }
          - { labels: '{alertname="TurnkeeperFaults"}', value: 1 }
          - { labels: '{alertname="TurnkeeperKeyRingsDiffer"}', value: 1 }
          - { labels: '{alertname="TurnkeeperOverloaded"}', value: 1 }
          - { labels: '{alertname="TurnkeeperReplicaDown"}', value: 1 }
          - { labels: '{alertname="TurnkeeperSaturated"}', value: 1 }
          - { labels: '{alertname="TurnkeeperSlowMoves"}', value: 1 }
          - { labels: '{alertname="TurnkeeperUnknownKey"}', value: 1 }
          - { labels: '{alertname="TurnkeeperWorkersDying"}', value: 1 }
          - { labels: '{alertname="TurnkeeperWorkerStuck"}', value: 1 }
          - { labels: '{alertname="TurnkeeperReplicaRestarted"}', value: 1 }
          - { labels: '{alertname="TurnkeeperKeyFileTrouble"}', value: 1 }
          - { labels: '{alertname="TurnkeeperMemoryHigh"}', value: 1 }
          - { labels: '{alertname="TurnkeeperLogLinesDropped"}', value: 1 }
    alert_rule_test:
      - alertname: TurnkeeperKeyRingsDiffer
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning, key_id: new, role: read }
            exp_annotations: { summary: Not every worker has key new as read. }
