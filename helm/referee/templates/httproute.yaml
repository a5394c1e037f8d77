{{- if .Values.httpRoute.enabled -}}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "referee.metadata" (list . (include "referee.name" .) "server") | nindent 2 }}
  {{- with .Values.httpRoute.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  parentRefs: {{ toJson .Values.httpRoute.parentRefs }}
  {{- with .Values.httpRoute.hostnames }}
  hostnames: {{ toJson . }}
  {{- end }}
  rules:
    - matches:
        - path: {type: PathPrefix, value: /}
      backendRefs:
        - {name: {{ include "referee.name" . }}, port: {{ .Values.service.port }}}
      {{- with dig "requestTimeout" "0s" .Values.httpRoute }}
      timeouts: {request: {{ . }}}
      {{- end }}
{{- end }}
