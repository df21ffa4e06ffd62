#!/usr/bin/env bash
# Prints ../prometheus/rules.yml as a PrometheusRule, with the `release` label of monitor.yaml.
#   ./alerts.sh | kubectl apply -f -
set -euo pipefail
cd "$(dirname "$0")"
cat <<MANIFEST
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: turnkeeper
  labels:
$(grep '^    release:' monitor.yaml)
spec:
$(sed 's/^./  &/' ../prometheus/rules.yml)
MANIFEST
