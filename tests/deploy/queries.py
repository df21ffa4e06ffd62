"""The Prometheus queries in the shipped files."""

import json
import re

import yaml

from tests.deploy.programs import DEPLOY


def dashboard_queries():
    panels = json.loads((DEPLOY / "grafana/dashboard.json").read_text())["panels"]
    return [target["expr"].replace("$__rate_interval", "5m") for panel in panels for target in panel["targets"]]


def autoscaler_queries():
    """As prometheus-adapter fills them in, with `instance` standing for `pod`."""
    queries = []
    for rule in yaml.safe_load((DEPLOY / "kubernetes/prometheus-adapter-values.yaml").read_text())["rules"]["custom"]:
        query = rule["metricsQuery"].replace("<<.Series>>", rule["seriesQuery"]).replace("<<.GroupBy>>", "instance")
        queries.append(query.replace("<<.LabelMatchers>>", 'job="turnkeeper"'))
    return queries


def rules():
    groups = yaml.safe_load((DEPLOY / "prometheus/rules.yml").read_text())["groups"]
    return [rule for group in groups for rule in group["rules"]]


def series_in_rules():
    """Every series that a rule reads or records. An alert on a misspelt one would just never fire."""
    text = " ".join(f"{rule.get('record', '')} {rule['expr']}" for rule in rules())
    return sorted(set(re.findall(r"(?:\w+:)?(?:turnkeeper|haproxy|process)_[\w:]+(?:\{[^}]*\})?", text)))
