{{- if include "referee.hasWorker" . -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "referee.metadata" (list . (include "referee.workerName" .) "worker") | nindent 2 }}
spec:
  replicas: {{ dig "replicaCount" 2 .Values.worker }}
  minReadySeconds: 5
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  selector:
    matchLabels:
      {{- include "referee.selector" (list . "worker") | nindent 6 }}
  template:
    {{- include "referee.servicePod" (list . "worker") | nindent 4 }}
{{- end }}
