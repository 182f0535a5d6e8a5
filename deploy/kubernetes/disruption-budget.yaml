apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: warband
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: warband
