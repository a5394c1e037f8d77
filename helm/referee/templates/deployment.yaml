apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "referee.metadata" (list . (include "referee.name" .) "server") | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicaCount }}
  {{- end }}
  minReadySeconds: 5
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  selector:
    matchLabels:
      {{- include "referee.selector" (list . "server") | nindent 6 }}
  template:
    {{- include "referee.servicePod" (list . "server") | nindent 4 }}
