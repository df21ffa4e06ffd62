# For Envoy Gateway, which would end every call after 15 seconds. A search can take a minute, and a stream longer.
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: BackendTrafficPolicy
metadata:
  name: turnkeeper
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: GRPCRoute, name: turnkeeper-grpc }
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: turnkeeper-http }
  timeout:
    http:
      # No limit but the caller's own deadline. The HTTPRoute sets one for itself.
      requestTimeout: 0s
      # Sooner than a pod closes an idle connection, so that none is used just as it closes.
      connectionIdleTimeout: 30s
