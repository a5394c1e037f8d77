{{- /* Values that are wrong together. values.schema.json judges each one alone. */ -}}
{{- $outside := .Values.externalRedis }}
{{- $tls := $outside.tlsSecret }}
{{- if .Values.redis.enabled }}
  {{- if or $outside.url $outside.passwordSecret.name $outside.sentinelPasswordSecret.name $tls.name }}
    {{- fail "externalRedis is set, but so is the chart's own Redis. Set redis.enabled=false to use yours." }}
  {{- end }}
  {{- if .Values.settings.waitReplicas }}
    {{- fail "settings.waitReplicas would fail every write: the chart's own Redis has no replica." }}
  {{- end }}
{{- else if not $outside.url }}
  {{- fail "redis.enabled is false, so externalRedis.url must name a Redis." }}
{{- end }}
{{- if and $outside.sentinelPasswordSecret.name (not (contains "+sentinel://" $outside.url)) }}
  {{- fail "externalRedis.sentinelPasswordSecret needs a redis+sentinel:// URL." }}
{{- end }}
{{- if $tls.name }}
  {{- if not (hasPrefix "rediss" $outside.url) }}
    {{- fail "externalRedis.tlsSecret needs a URL that starts with rediss." }}
  {{- end }}
  {{- if or (not (or $tls.caKey $tls.certKey)) (and $tls.privateKeyKey (not $tls.certKey)) }}
    {{- fail "externalRedis.tlsSecret needs caKey or certKey, and privateKeyKey needs certKey." }}
  {{- end }}
{{- end }}
{{- if gt (int .Values.autoscaling.minReplicas) (int .Values.autoscaling.maxReplicas) }}
  {{- fail "autoscaling.minReplicas is above autoscaling.maxReplicas." }}
{{- end }}
{{- if and .Values.autoscaling.enabled (not (dig "requests" "cpu" "" (.Values.resources | default dict))) }}
  {{- fail "Autoscaling measures CPU against resources.requests.cpu, which is not set." }}
{{- end }}
{{- if and .Values.ingress.enabled (not .Values.ingress.hosts) }}
  {{- fail "ingress.hosts must list at least one host name." }}
{{- end }}
{{- if and .Values.httpRoute.enabled (not .Values.httpRoute.parentRefs) }}
  {{- fail "httpRoute.parentRefs must name at least one Gateway." }}
{{- end }}
{{- if and .Values.metrics.serviceMonitor.enabled (not .Values.metrics.enabled) }}
  {{- fail "metrics.serviceMonitor needs metrics.enabled." }}
{{- end }}
{{- $hasApps := (.Values.appsSecret | default dict).name }}
{{- if and (include "referee.hasWorker" .) (not $hasApps) }}
  {{- fail "worker.enabled needs appsSecret.name: only apps' matches have jobs." }}
{{- end }}
{{- if and .Values.loadTest.enabled $hasApps (not .Values.apiKeysSecret.name) }}
  {{- fail "Apps make API keys required, so loadTest needs a plain one in apiKeysSecret." }}
{{- end }}
