{{/*
Values that came after the chart's first version are read as if they might be missing, because
`helm upgrade --reuse-values` leaves out a new chart's defaults.
*/}}
{{- define "referee.hasWorker" -}}
{{ if (.Values.worker | default dict).enabled }}true{{ end }}
{{- end }}

{{- define "referee.workerName" -}}
{{ include "referee.name" . }}-worker
{{- end }}

{{/* The pod of `referee serve` or `referee worker`. Takes (list $ COMPONENT). */}}
{{- define "referee.servicePod" -}}
{{- $ := first . }}
{{- $component := last . }}
{{- with $ }}
{{- $proxied := or .Values.ingress.enabled .Values.httpRoute.enabled }}
{{- $settings := deepCopy .Values.settings }}
{{- if not (hasKey $settings "trustedProxies") }}
  {{- $_ := set $settings "trustedProxies" (ternary 1 0 $proxied) }}
{{- end }}
{{- /* YAML reads a bare `on` or `off` as a boolean. */}}
{{- range $name, $value := .Values.settings }}
  {{- if kindIs "bool" $value }}{{ $_ := set $settings $name (ternary "on" "off" $value) }}{{ end }}
{{- end }}
{{- $_ := set $settings "port" 8000 }}
{{- $_ := set $settings "store" (include "referee.storeUrl" .) }}
{{- if .Values.metrics.enabled }}
  {{- $_ := set $settings "metricsPort" 9090 }}
{{- end }}
{{- $apps := .Values.appsSecret | default dict }}
{{- if $apps.name }}
  {{- $_ := set $settings "apps" "/etc/referee/apps/apps.toml" }}
{{- end }}
{{- $resources := .Values.resources }}
{{- if eq $component "worker" }}
  {{- $resources = .Values.worker.resources | default $resources }}
{{- else if include "referee.hasWorker" . }}
  {{- $_ := set $settings "jobs" "off" }}
{{- end }}
{{- $tlsFiles := include "referee.tlsFiles" . | fromYaml -}}
metadata:
  labels:
    {{- $labels := include "referee.labels" (list . $component) | fromYaml }}
    {{- merge $labels (.Values.podLabels | default dict) | toYaml | nindent 4 }}
  {{- with .Values.podAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- include "referee.pod" (list . .Values) | nindent 2 }}
  # The drain, the 20 s that the server then gives requests in flight, and 5 s to spare.
  terminationGracePeriodSeconds: {{ add .Values.settings.drainSeconds 25 }}
  {{- with .Values.priorityClassName }}
  priorityClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.affinity }}
  affinity: {{ toJson . }}
  {{- end }}
  {{- with .Values.spread.topologyKeys }}
  topologySpreadConstraints:
    {{- range . }}
    - topologyKey: {{ quote . }}
      maxSkew: 1
      whenUnsatisfiable: {{ $.Values.spread.whenUnsatisfiable }}
      matchLabelKeys: [pod-template-hash]
      labelSelector:
        matchLabels:
          {{- include "referee.selector" (list $ $component) | nindent 10 }}
    {{- end }}
  {{- end }}
  containers:
    - name: referee
      {{- include "referee.container" (list . .Values.image) | nindent 6 }}
      command: [referee, {{ ternary "worker" "serve" (eq $component "worker") }}]
      env:
        {{- range $name, $value := $settings }}
        - name: REFEREE_{{ snakecase $name | upper }}
          value: {{ include "referee.literal" $value }}
        {{- end }}
        {{- range compact (list
          (include "referee.redisPasswordVariable" (list . "REFEREE_STORE_PASSWORD"))
          (include "referee.secretVariable" (list "REFEREE_SENTINEL_PASSWORD" .Values.externalRedis.sentinelPasswordSecret))
          (include "referee.secretVariable" (list "REFEREE_API_KEYS" .Values.apiKeysSecret))
        ) }}
        {{- nindent 8 . }}
        {{- end }}
        {{- if and $apps.name $apps.caKey }}
        - name: REQUESTS_CA_BUNDLE
          value: /etc/referee/apps/ca.crt
        {{- end }}
        - name: TMPDIR
          value: /tmp
      ports:
        - {name: http, containerPort: 8000}
        {{- if .Values.metrics.enabled }}
        - {name: metrics, containerPort: 9090}
        {{- end }}
      # No probe asks the store: without Redis a pod still serves the stateless routes, and a
      # restart wouldn't help.
      startupProbe:
        httpGet: {path: /healthz, port: http}
        periodSeconds: 2
        timeoutSeconds: 2
        failureThreshold: 60
      livenessProbe:
        httpGet: {path: /healthz, port: http}
        periodSeconds: 10
        timeoutSeconds: 5
        failureThreshold: 6
      readinessProbe:
        httpGet: {path: /readyz, port: http}
        periodSeconds: 5
        timeoutSeconds: 5
        failureThreshold: 3
      resources: {{ toJson ($resources | default dict) }}
      volumeMounts:
        - {name: tmp, mountPath: /tmp}
        {{- if $tlsFiles }}
        - {name: redis-tls, mountPath: /etc/referee/redis-tls, readOnly: true}
        {{- end }}
        {{- if $apps.name }}
        - {name: apps, mountPath: /etc/referee/apps, readOnly: true}
        {{- end }}
  volumes:
    # Workers' heartbeats and metrics. In memory, so that a slow disk can't stall a worker.
    - name: tmp
      emptyDir: {medium: Memory, sizeLimit: 64Mi}
    {{- with $tlsFiles }}
    - name: redis-tls
      secret:
        secretName: {{ quote $.Values.externalRedis.tlsSecret.name }}
        items:
          {{- range $parameter, $key := . }}
          - {key: {{ quote $key }}, path: {{ $parameter }}}
          {{- end }}
    {{- end }}
    {{- if $apps.name }}
    - name: apps
      secret:
        secretName: {{ quote $apps.name }}
        items:
          - {key: {{ $apps.key | default "apps.toml" | quote }}, path: apps.toml}
          {{- with $apps.caKey }}
          - {key: {{ quote . }}, path: ca.crt}
          {{- end }}
    {{- end }}
{{- end }}
{{- end }}
