# Hosts that share a PostgreSQL of yours, whose URL is the key `url` of the Secret turnkeeper-host-database.
# Route to the Service from a gateway that ends TLS and sets no time limit on a response, since feeds stay open.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: turnkeeper-host
  labels: { app.kubernetes.io/name: turnkeeper-host }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: turnkeeper-host }
  template:
    metadata:
      labels: { app.kubernetes.io/name: turnkeeper-host }
    spec:
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: host
          image: turnkeeper
          # Narrow the trusted network to that of your gateway's pods.
          args: [host, --host=0.0.0.0, --port=8080, --metrics-port=9464, --tls-in-front, --trusted-proxy=10.0.0.0/8]
          env:
            - name: TURNKEEPER_DATABASE
              valueFrom:
                secretKeyRef: { name: turnkeeper-host-database, key: url }
            # Each pod makes a key ring of its own. A state that another pod sealed is rebuilt from its record.
            - { name: XDG_STATE_HOME, value: /tmp }
          ports:
            - { name: http, containerPort: 8080 }
            - { name: metrics, containerPort: 9464 }
          readinessProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 2
          # /healthz also fails when the database is away, which a restart would not mend.
          livenessProbe:
            httpGet: { path: /metrics, port: metrics }
            initialDelaySeconds: 30
            timeoutSeconds: 5
          resources:
            requests: { cpu: 500m, memory: 384Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 16Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: turnkeeper-host
spec:
  selector: { app.kubernetes.io/name: turnkeeper-host }
  ports:
    - { name: http, port: 8080, targetPort: http }
