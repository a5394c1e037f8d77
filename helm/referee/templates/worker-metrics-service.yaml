{{- if and .Values.metrics.enabled (include "referee.hasWorker" .) -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "referee.metadata" (list . (printf "%s-metrics" (include "referee.workerName" .)) "metrics") | nindent 2 }}
spec:
  clusterIP: None
  selector:
    {{- include "referee.selector" (list . "worker") | nindent 4 }}
  ports:
    - {name: metrics, port: 9090, targetPort: metrics}
{{- end }}
