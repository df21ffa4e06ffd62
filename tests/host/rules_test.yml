rule_files: [../../deploy/host/rules.yml]

tests:
  - name: All is well, and then each thing goes wrong.
    interval: 1m
    input_series:
      - { series: 'up{job="turnkeeper-host"}', values: 1x20 0x20 }
      - { series: 'turnkeeper_host_faults_total{instance="a"}', values: 0x20 1+1x20 }
      - { series: 'turnkeeper_host_call_seconds_bucket{method="PlayMove",le="0.1"}', values: 0+60x20 1200x20 }
      - { series: 'turnkeeper_host_call_seconds_bucket{method="PlayMove",le="1.0"}', values: 0+60x41 }
      - { series: 'turnkeeper_host_call_seconds_bucket{method="PlayMove",le="+Inf"}', values: 0+60x41 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 19m, exp_samples: [] }
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 40m
        exp_samples:
          - { labels: '{alertname="TurnkeeperHostDown"}', value: 1 }
          - { labels: '{alertname="TurnkeeperHostFaults"}', value: 1 }
          - { labels: '{alertname="TurnkeeperHostSlow"}', value: 1 }
