# The Secret is left out so that applying this can never replace the keys. with-keys.sh makes and changes it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - routes.yaml
  - envoy-gateway.yaml # With another gateway, delete this line.
  - autoscaler.yaml
  - disruption-budget.yaml
  - monitor.yaml
images:
  - name: turnkeeper
    newName: registry.example.com/turnkeeper
    newTag: replace-me
