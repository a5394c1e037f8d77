# docs/deploying.md explains these, and values.schema.json refuses unknown or wrong ones.

# No image is published: build helm/Dockerfile and name the result here.
image:
  repository: referee
  tag: ""  # The chart's appVersion if empty.
  digest: ""  # sha256:…, which wins over the tag.
  pullPolicy: IfNotPresent
imagePullSecrets: []  # - name: my-registry

fullnameOverride: ""

# The flags of `referee serve`, in camel case. One that is left out has the service's default.
settings:
  host: 0.0.0.0  # "::" on an IPv6 or dual-stack cluster.
  # The service would count the node's cores, not the pod's share. Add pods rather than workers.
  workers: 1
  # How long a stopping pod goes on serving, while Services and proxies learn that it is leaving.
  drainSeconds: 10
  # trustedProxies: 1  # By default 1 with an Ingress or an HTTPRoute, and otherwise 0.
  # corsOrigins: https://games.example.com
  # createRate: 100/second
  # costlyRate: 1200/minute
  # matchTtl: 2592000
  # packMatches: on
  # sentinelUsername: referee  # Where the sentinels have an ACL of their own.
  # keyPrefix: "referee:"
  # waitReplicas: 0
  # maxStreams: 4000
  # heartbeatSeconds: 15
  # requestSeconds: 10
  # keepAliveSeconds: 75  # Keep it above the time for which your load balancer keeps a connection.
  # eventTtl: 259200
  # logLevel: info

# A Secret of yours whose value lists API keys, separated by commas. No name: no key is needed.
apiKeysSecret:
  name: ""
  key: api-keys

# A Secret of yours that holds the apps' TOML file. `referee apps new NAME` prints a section of it.
appsSecret:
  name: ""
  key: apps.toml
  caKey: ""  # Certificates to trust for webhooks, in place of the public authorities.

# Runs apps' timers and webhooks in pods of their own. Otherwise the API's pods run them.
worker:
  enabled: false
  replicaCount: 2
  resources: {}  # Those of the API's pods if empty. All their other values apply here too.

# The chart's own Redis: one pod and one volume. Changing a value here restarts it.
redis:
  enabled: true
  image:
    repository: redis
    tag: 8.8.3-alpine
    digest: ""
    pullPolicy: IfNotPresent
  imagePullSecrets: []
  # No name: the chart makes a password, once. Name a Secret of yours if the chart is rendered
  # away from the cluster, as by `helm template` and Argo CD.
  passwordSecret:
    name: ""
    key: password
  # `always` puts each move on disk before it is acknowledged. `everysec` is faster, and may lose
  # the last second or two of moves when the node fails.
  appendfsync: always
  # When it is full, writes are refused and nothing is evicted. Keep it to half the memory limit:
  # rewriting the append-only file can double Redis's memory.
  maxmemory: 512mb
  # Kubernetes doesn't let an upgrade change these two.
  persistence:
    size: 4Gi
    storageClass: ""  # The cluster's default if empty.
  resources:
    requests: {cpu: 250m, memory: 1Gi}
    limits: {memory: 1Gi}
  podSecurityContext:
    runAsUser: 999
    runAsGroup: 1000
    fsGroup: 1000
    fsGroupChangePolicy: OnRootMismatch
  podAnnotations: {}
  priorityClassName: ""
  nodeSelector: {}
  tolerations: []
  affinity: {}

# A Redis of yours, with redis.enabled=false.
externalRedis:
  # redis://host:6379/0, redis+sentinel://a:26379,b:26379/mymaster or redis+cluster://a,b,c.
  # Write rediss for TLS, and user@host for an ACL user. The password never goes here.
  url: ""
  passwordSecret:
    name: ""
    key: password
  sentinelPasswordSecret:
    name: ""
    key: password
  # For a private authority, a client certificate, or both. An empty key leaves that file out.
  tlsSecret:
    name: ""
    caKey: ca.crt
    certKey: ""  # tls.crt
    privateKeyKey: ""  # tls.key

autoscaling:
  enabled: true
  minReplicas: 2
  maxReplicas: 10
  targetCPUUtilizationPercentage: 80
  # Each pod that leaves makes its streams reconnect, so shrink slowly.
  behavior:
    scaleDown:
      policies:
        - {type: Pods, value: 1, periodSeconds: 120}
replicaCount: 2  # Without autoscaling.

podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

# No CPU limit: throttling would stall every request in the worker.
resources:
  requests: {cpu: 500m, memory: 256Mi}
  limits: {memory: 1Gi}

# The test's and the load test's pods share the next three, and imagePullSecrets.
podSecurityContext:
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
nodeSelector: {}
tolerations: []
affinity: {}
podAnnotations: {}
podLabels: {}
priorityClassName: ""
# Pods are spread evenly over each of these node labels.
spread:
  topologyKeys: [kubernetes.io/hostname, topology.kubernetes.io/zone]
  whenUnsatisfiable: ScheduleAnyway

service:
  type: ClusterIP
  port: 80
  annotations: {}

ingress:
  enabled: false
  className: ""
  hosts: []  # - referee.example.com
  tlsSecretName: ""
  # These keep streams unbuffered and uncut. Each controller reads only its own.
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.org/proxy-buffering: "False"
    nginx.org/proxy-read-timeout: 3600s
    projectcontour.io/response-timeout: infinity

httpRoute:
  enabled: false
  parentRefs: []  # - {name: public, namespace: gateways}
  hostnames: []
  # 0s is no limit, which streams need. "" leaves the field out, for Gateways that reject it (GKE).
  requestTimeout: 0s
  annotations: {}

metrics:
  enabled: true
  serviceMonitor:
    enabled: false
    interval: 30s
    labels: {}

# Each list holds NetworkPolicy peers: podSelector, namespaceSelector or ipBlock.
networkPolicy:
  enabled: true
  httpFrom: []  # Who may call the API. Empty: anyone.
  metricsFrom: []  # Who may read the metrics. Empty: any pod in the cluster.
  externalRedisTo: []  # Where an outside Redis and its sentinels are. Empty: anywhere.
  webhooksTo: []  # Where apps' webhooks are. Empty: anywhere. Only with appsSecret.
  webhookPorts: [443, 80]  # For a receiver in the cluster, its pod's port and not its Service's.
  dnsPorts: [53, 5353]  # OpenShift's DNS pods listen on 5353.

# A Job that plays real matches against this release. It runs again whenever its values change.
loadTest:
  enabled: false
  run: 1  # Raise it to repeat the same test.
  image:
    repository: referee-loadtest
    tag: ""
    digest: ""
    pullPolicy: IfNotPresent
  users: 50
  spawnRate: 10
  duration: 2m
  extraArgs: []  # More arguments for locust.
  resources:
    requests: {cpu: "1", memory: 256Mi}
    limits: {memory: 1Gi}
