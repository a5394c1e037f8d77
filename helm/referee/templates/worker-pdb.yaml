{{- if and .Values.podDisruptionBudget.enabled (include "referee.hasWorker" .) -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "referee.metadata" (list . (include "referee.workerName" .) "worker") | nindent 2 }}
spec:
  maxUnavailable: {{ .Values.podDisruptionBudget.maxUnavailable }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "referee.selector" (list . "worker") | nindent 6 }}
{{- end }}
