# For the Prometheus Operator. The metrics port has no authentication, so no Service or route exposes it.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: turnkeeper
  labels:
    # kube-prometheus-stack reads only the monitors and rules that name its Helm release here.
    release: kube-prometheus-stack
spec:
  # Gives job="turnkeeper", which the rules and the dashboard expect.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels: { app.kubernetes.io/name: turnkeeper }
  podMetricsEndpoints:
    - { port: metrics, interval: 15s }
