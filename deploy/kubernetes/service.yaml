apiVersion: v1
kind: Service
metadata:
  name: warband
spec:
  selector:
    app.kubernetes.io/name: warband
  # The metrics port is left out: Prometheus scrapes the pods.
  ports:
    - {name: http, port: 80, targetPort: http}
