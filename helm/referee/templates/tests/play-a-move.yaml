apiVersion: v1
kind: Pod
metadata:
  {{- include "referee.metadata" (list . (printf "%s-test" (include "referee.name" .)) "test") | nindent 2 }}
  annotations:
    helm.sh/hook: test
    # Helm 3 would delete a pod that passed before `helm test --logs` reads it.
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  {{- include "referee.pod" (list . .Values) | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: play-a-move
      {{- include "referee.container" (list . .Values.image) | nindent 6 }}
      command:
        - python
        - -c
        - |
          {{- .Files.Get "files/play_a_move.py" | nindent 10 }}
      env:
        - name: REFEREE_URL
          value: {{ include "referee.url" . }}
        - name: WAIT_SECONDS
          value: "120"
        {{- if and (.Values.appsSecret | default dict).name (not .Values.apiKeysSecret.name) }}
        - name: ONLY_APPS_HAVE_KEYS
          value: "true"
        {{- end }}
        {{- include "referee.secretVariable" (list "REFEREE_API_KEYS" .Values.apiKeysSecret) | nindent 8 }}
      resources:
        requests: {cpu: 50m, memory: 64Mi}
        limits: {cpu: 500m, memory: 64Mi}
