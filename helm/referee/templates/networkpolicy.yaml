{{- if .Values.networkPolicy.enabled -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "referee.metadata" (list . (include "referee.name" .) "server") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "referee.selector" (list . "server") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: 8000, protocol: TCP}]
      {{- with .Values.networkPolicy.httpFrom }}
      from:
        {{- toYaml . | nindent 8 }}
        {{- range list "test" "loadtest" }}
        - podSelector:
            matchLabels:
              {{- include "referee.selector" (list $ .) | nindent 14 }}
        {{- end }}
      {{- end }}
    {{- if .Values.metrics.enabled }}
    {{- include "referee.metricsIngress" . | nindent 4 }}
    {{- end }}
  egress:
    {{- include "referee.egress" (list . (not (include "referee.hasWorker" .))) | nindent 4 }}
{{- end }}
