{{- if and .Values.networkPolicy.enabled (include "referee.hasWorker" .) -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "referee.metadata" (list . (include "referee.workerName" .) "worker") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "referee.selector" (list . "worker") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- if .Values.metrics.enabled }}
  ingress:
    {{- include "referee.metricsIngress" . | nindent 4 }}
  {{- end }}
  egress:
    {{- include "referee.egress" (list . true) | nindent 4 }}
{{- end }}
