{{- if and .Values.redis.enabled .Values.networkPolicy.enabled -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "referee.metadata" (list . (include "referee.redisName" .) "redis") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "referee.selector" (list . "redis") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: 6379, protocol: TCP}]
      from:
        {{- range list "server" "worker" }}
        - podSelector:
            matchLabels:
              {{- include "referee.selector" (list $ .) | nindent 14 }}
        {{- end }}
{{- end }}
