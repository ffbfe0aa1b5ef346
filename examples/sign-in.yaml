# Lets people open the report proxy in a browser. oauth2-proxy signs them in at the OIDC issuer that the API server
# trusts, and passes their ID token on. Replace each example.com, the client's id, and the Ingress controller's class and
# namespace. docs/guides/teams.md has the steps.
apiVersion: apps/v1
kind: Deployment
metadata: {name: diki-sign-in, namespace: diki-system}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: diki-sign-in}
  template:
    metadata:
      labels: {app.kubernetes.io/name: diki-sign-in}
    spec:
      automountServiceAccountToken: false
      containers:
        - name: oauth2-proxy
          image: quay.io/oauth2-proxy/oauth2-proxy:v7.15.1
          args:
            - --http-address=0.0.0.0:4180
            - --upstream=https://diki-reports.diki-system.svc
            # A large report takes a while to render.
            - --upstream-timeout=2m
            - --redirect-url=https://compliance.example.com/oauth2/callback

            - --provider=oidc
            - --oidc-issuer-url=https://issuer.example.com
            # The API server must accept this id as a token's audience.
            - --client-id=kubernetes
            - --client-secret-file=/secrets/client-secret
            # Ask for the claims that the API server reads, and for a refresh token. Issuers differ in these names.
            - --scope=openid email groups offline_access
            - --code-challenge-method=S256
            - --insecure-oidc-skip-nonce=false
            - --skip-provider-button=true
            # Anyone whom the issuer knows may sign in. The cluster's RBAC decides what they see.
            - --email-domain=*

            # The report proxy believes only the token, so it gets no header with a name.
            - --pass-authorization-header=true
            - --pass-basic-auth=false
            - --pass-user-headers=false

            # With this prefix, a browser takes the cookie from no other host of the domain.
            - --cookie-name=__Host-diki
            - --cookie-secret-file=/secrets/cookie-secret
            - --cookie-secure=true
            - --cookie-httponly=true
            - --cookie-samesite=lax
            - --cookie-expire=8h
            # An ID token of this age is replaced at the next request. Keep it below the token's lifetime.
            - --cookie-refresh=1m

            # The callback's address holds the code for a token. The report proxy logs who asked for which report.
            - --request-logging=false
            # For the liveness probe.
            - --skip-auth-route=GET=^/healthz$
          env:
            # Adds the report proxy's CA to the image's public ones.
            - {name: SSL_CERT_DIR, value: /authorities}
          ports:
            - {name: http, containerPort: 4180}
          readinessProbe:
            httpGet: {path: /ping, port: 4180}
          # The report proxy gets a new CA every 60 days, and oauth2-proxy reads CAs only when it starts. This probe goes
          # through to the report proxy, so it fails then, and the container starts again with the new CA.
          livenessProbe:
            httpGet: {path: /healthz, port: 4180}
            periodSeconds: 20
            timeoutSeconds: 10
          resources:
            requests: {cpu: 10m, memory: 32Mi}
            limits: {memory: 128Mi}
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            runAsGroup: 65532
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: secrets, mountPath: /secrets, readOnly: true}
            - {name: authorities, mountPath: /authorities, readOnly: true}
      volumes:
        - name: secrets
          secret: {secretName: diki-sign-in}
        - name: authorities
          projected:
            sources:
              # Only the CA, and not the report proxy's key. If your issuer has a private CA, add it as a second source.
              - secret:
                  name: diki-reports-tls
                  items: [{key: ca.crt, path: reports.crt}]
---
apiVersion: v1
kind: Service
metadata: {name: diki-sign-in, namespace: diki-system}
spec:
  selector: {app.kubernetes.io/name: diki-sign-in}
  ports:
    - {name: http, port: 80, targetPort: 4180}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: diki-sign-in, namespace: diki-system}
spec:
  ingressClassName: traefik
  tls:
    - hosts: [compliance.example.com]
      secretName: diki-sign-in-tls
  rules:
    - host: compliance.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: diki-sign-in, port: {name: http}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: diki-sign-in, namespace: diki-system}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: diki-sign-in}
  policyTypes: [Ingress, Egress]
  ingress:
    # The Ingress controller.
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: traefik}
      ports: [{port: 4180, protocol: TCP}]
  egress:
    # The report proxy. A policy sees the pod's port, not the Service's.
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/instance: diki, app.kubernetes.io/component: reports}
      ports: [{port: 10443, protocol: TCP}]
    # The issuer. If it runs in this cluster, name its pods and their port instead.
    - to:
        - ipBlock: {cidr: 0.0.0.0/0, except: [169.254.0.0/16]}
        - ipBlock: {cidr: "::/0", except: ["fe80::/10"]}
      ports: [{port: 443, protocol: TCP}]
    # DNS, which listens on 8053 on Gardener and on 5353 on OpenShift.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
        - {port: 5353, protocol: UDP}
        - {port: 5353, protocol: TCP}
        - {port: 8053, protocol: UDP}
        - {port: 8053, protocol: TCP}
