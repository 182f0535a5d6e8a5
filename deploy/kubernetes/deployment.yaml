apiVersion: apps/v1
kind: Deployment
metadata:
  name: warband
  labels: &labels
    app.kubernetes.io/name: warband
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9100"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # 5 seconds to leave the load balancers, then 30 for requests in flight.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: warband
          # A placeholder that can never be pulled. Name the image that you built and pushed.
          image: registry.invalid/warband:1.0.0
          env:
            - {name: WARBAND_REQUEST_LOG, value: "on"}
            - {name: WARBAND_METRICS_HOST, value: 0.0.0.0}
            - {name: WARBAND_METRICS_PORT, value: "9100"}
          ports:
            - {name: http, containerPort: 8000}
            - {name: metrics, containerPort: 9100}
          # One worker per CPU of the limit, and 256 MB per worker.
          resources:
            requests: {cpu: 500m, memory: 128Mi}
            limits: {cpu: "1", memory: 256Mi}
          # With WARBAND_PATH_PREFIX set, put it before this path.
          startupProbe:
            httpGet: &healthz {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            httpGet: *healthz
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: *healthz
            periodSeconds: 15
            timeoutSeconds: 10
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
