{{/* Where the service's pods may connect. Takes (list $ RUNS_JOBS). */}}
{{- define "referee.egress" -}}
{{- $ := first . }}
{{- $runsJobs := last . }}
{{- $policy := $.Values.networkPolicy }}
{{- with $ -}}
# DNS at any address, since a cache on the node is no pod.
- ports:
    {{- range $policy.dnsPorts | default (list 53 5353) }}
    - {port: {{ int . }}, protocol: UDP}
    - {port: {{ int . }}, protocol: TCP}
    {{- end }}
{{- if .Values.redis.enabled }}
- ports: [{port: 6379, protocol: TCP}]
  to:
    - podSelector:
        matchLabels:
          {{- include "referee.selector" (list . "redis") | nindent 10 }}
{{- else }}
# Any port: sentinels and a Cluster name servers that the URL doesn't.
- ports: [{protocol: TCP}]
  {{- with $policy.externalRedisTo }}
  to: {{ toJson . }}
  {{- end }}
{{- end }}
{{- if and $runsJobs (.Values.appsSecret | default dict).name }}
# Webhooks.
- ports:
    {{- range $policy.webhookPorts | default (list 443 80) }}
    - {port: {{ int . }}, protocol: TCP}
    {{- end }}
  {{- with $policy.webhooksTo }}
  to: {{ toJson . }}
  {{- end }}
{{- end }}
{{- end }}
{{- end }}

{{- define "referee.metricsIngress" -}}
- ports: [{port: 9090, protocol: TCP}]
  from: {{ .Values.networkPolicy.metricsFrom | default (list (dict "namespaceSelector" dict)) | toJson }}
{{- end }}
