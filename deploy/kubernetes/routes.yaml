# Name your own Gateway and hosts here. The routes attach only to its listener `https`, which must end TLS.
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  name: turnkeeper-grpc
spec:
  parentRefs:
    - { name: gateway, sectionName: https }
  hostnames: [grpc.turnkeeper.example.com]
  rules:
    # Reflection and health Watch need no API key, so they are not forwarded.
    - matches:
        - method: { service: turnkeeper.v1.RefereeService }
        - method: { service: grpc.health.v1.Health, method: Check }
      backendRefs:
        - { name: turnkeeper, port: 50051 }
---
# A host of its own, since a Gateway may refuse a GRPCRoute and an HTTPRoute that share one.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: turnkeeper-http
spec:
  parentRefs:
    - { name: gateway, sectionName: https }
  hostnames: [turnkeeper.example.com]
  rules:
    - backendRefs:
        - { name: turnkeeper, port: 8080 }
      # A bot may wait for its turn, and then think for a minute.
      timeouts: { request: 300s }
