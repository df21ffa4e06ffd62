apiVersion: apps/v1
kind: Deployment
metadata:
  name: turnkeeper
  labels: { app.kubernetes.io/name: turnkeeper }
spec:
  # No `replicas`: the autoscaler owns that number.
  selector:
    matchLabels: { app.kubernetes.io/name: turnkeeper }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 25% }
  template:
    metadata:
      labels: { app.kubernetes.io/name: turnkeeper }
    spec:
      # The drain, then up to 15 seconds for the calls in flight.
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      # For a Service of this name Kubernetes would set TURNKEEPER_PORT to a URL, which the server reads as --port.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: turnkeeper }
      containers:
        - name: turnkeeper
          image: turnkeeper
          env:
            - { name: TURNKEEPER_SEAL_KEYS, value: /keys/seal-keys }
            - { name: TURNKEEPER_API_KEYS, value: /keys/api-keys }
            - { name: TURNKEEPER_TLS_IN_FRONT, value: "true" }
            # A gateway balances calls over pods, but within a pod only connections are spread over workers.
            - { name: TURNKEEPER_WORKERS, value: "1" }
            # Time for the gateway to learn that the pod is going.
            - { name: TURNKEEPER_DRAIN_SECONDS, value: "10" }
            # The gateway finds new pods itself, so ageing its connections would only cut streams.
            - { name: TURNKEEPER_MAX_CONNECTION_AGE, value: "0" }
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: http, containerPort: 8080 }
            - { name: metrics, containerPort: 9464 }
          # The metrics port reports the health of the other two, and never has TLS, which a probe may not get through.
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            requests: { cpu: "1", memory: 256Mi }
            # The second core is for gRPC's own threads and for bots; throttling would stall every call.
            # The memory is for a worker and a bot process, each at its largest.
            limits: { cpu: "2", memory: 768Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: keys, mountPath: /keys, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: keys
          secret: { secretName: turnkeeper-keys, defaultMode: 288 } # 0440
        - name: tmp
          emptyDir: { sizeLimit: 16Mi }
