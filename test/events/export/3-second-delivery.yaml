writes:
  - create ConfigMap
  - status outputs
function: export
time: '2026-12-30T04:53:24.163Z'
request:
  headers:
    ce-specversion: '1.0'
    ce-type: cloud.gardener.diki.report.owed
    ce-dikijob: dd26f2c1cf229e19
    ce-dikirows: '0'
    ce-source: /diki-functions/report-exporter
    ce-id: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
    content-type: application/gzip
    authorization: Bearer token
  body:
    $json:
      time: '2026-12-30T04:53:12.370Z'
      dikiVersion: diki-functions/0.1.0
      metadata:
        diki-functions:
          formatVersion: 1
          engine: Builtin
          coverage:
            rules:
              managedk8s security-hardened-k8s 2000:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2001:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2002:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2003:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2004:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2005:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2006:
                extent: none
                gaps:
                  - turned-off
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2007:
                extent: none
                gaps:
                  - turned-off
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2008:
                extent: whole
                options: d462dde16b36053f
            unread: []
          labels: {}
          waivers:
            - id: 15391a43d5
              provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2006'
              field: skip
              accepted:
                '2006':
                  - {}
            - id: d70464a21a
              provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2007'
              field: skip
              accepted:
                '2007':
                  - {}
          options:
            - provider: managedk8s
              id: security-hardened-k8s
              version: v0.1.0
              ruleOptions:
                - ruleID: '2006'
                  skip:
                    enabled: true
                    id: 15391a43d5
                - ruleID: '2007'
                  skip:
                    enabled: true
                    id: d70464a21a
          scan:
            name: second-delivery
            uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          cluster:
            id: 6bb4344b-1be9-4b21-abd2-8fd775a8e4cb
          requestedBy: user
          firstSeen:
            since: '2026-12-30'
            rules: {}
      providers:
        - id: managedk8s
          name: Managed Kubernetes
          rulesets:
            - id: security-hardened-k8s
              name: Security Hardened Kubernetes Cluster
              version: v0.1.0
              rules:
                - id: '2000'
                  name: Each namespace must deny ingress and egress traffic by default.
                  severity: High
                  checks:
                    - status: Passed
                      message: A policy denies egress traffic by default.
                      targets:
                        - kind: NetworkPolicy
                          name: default-deny
                          namespace: diki-system
                    - status: Passed
                      message: A policy denies ingress traffic by default.
                      targets:
                        - kind: NetworkPolicy
                          name: default-deny
                          namespace: diki-system
                    - status: Failed
                      message: No policy denies egress traffic by default.
                      targets:
                        - namespace: default
                        - namespace: kube-node-lease
                        - namespace: kube-public
                        - namespace: kube-system
                    - status: Failed
                      message: No policy denies ingress traffic by default.
                      targets:
                        - namespace: default
                        - namespace: kube-node-lease
                        - namespace: kube-public
                        - namespace: kube-system
                - id: '2001'
                  name: Containers must not be able to gain privileges.
                  severity: High
                  checks:
                    - status: Passed
                      message: No container can gain privileges.
                      targets:
                        - kind: Deployment
                          name: diki-operator
                          namespace: diki-system
                        - kind: Job
                          name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                          namespace: diki-system
                - id: '2002'
                  name: StorageClasses must delete volumes that are released.
                  severity: Medium
                  checks:
                    - status: Passed
                      message: There are no StorageClasses.
                - id: '2003'
                  name: Pods must use only safe volume types.
                  severity: Medium
                  checks:
                    - status: Passed
                      message: All volumes have a safe type.
                      targets:
                        - kind: Deployment
                          name: diki-operator
                          namespace: diki-system
                        - kind: Job
                          name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                          namespace: diki-system
                - id: '2004'
                  name: Services must not be of type NodePort.
                  severity: Medium
                  checks:
                    - status: Passed
                      message: The Service has another type than NodePort.
                      targets:
                        - kind: Service
                          name: kubernetes
                          namespace: default
                        - kind: Service
                          name: diki-operator
                          namespace: diki-system
                - id: '2005'
                  name: Images must come from trusted repositories.
                  severity: High
                  checks:
                    - status: Failed
                      message: 'No repository is trusted yet: the option allowedImages is not set.'
                - id: '2006'
                  name: Roles must not use wildcards in resources.
                  severity: Medium
                  checks:
                    - status: Accepted
                      message: ''
                - id: '2007'
                  name: Roles must not use wildcards in verbs.
                  severity: Medium
                  checks:
                    - status: Accepted
                      message: ''
                - id: '2008'
                  name: Pods must not use directories of the host.
                  severity: High
                  checks:
                    - status: Passed
                      message: No volume is a hostPath.
                      targets:
                        - kind: Deployment
                          name: diki-operator
                          namespace: diki-system
                        - kind: Job
                          name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                          namespace: diki-system
calls:
  - call: host create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
          audiences:
            - diki.gardener.cloud/scans/dd26f2c1cf229e19
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:diki-system:diki-runner
          uid: 9d3dbc2d-4204-4703-af5e-35ca75bf0104
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:diki-system
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=fb90bd6a-4043-4ece-a98d-a721ee16bbe1
            authentication.kubernetes.io/node-name:
              - stand-in-node
            authentication.kubernetes.io/node-uid:
              - de970a0e-12e9-4941-9412-d05fb632cc16
            authentication.kubernetes.io/pod-name:
              - diki-deliver-hl7jm
            authentication.kubernetes.io/pod-uid:
              - e99bdef1-6e57-4326-9e72-604e3a8a2ed6
        audiences:
          - diki.gardener.cloud/scans/dd26f2c1cf229e19
  - call: host get Pod
    args:
      - name: diki-deliver-hl7jm
        namespace: diki-system
    result:
      kind: Pod
      apiVersion: v1
      metadata:
        name: diki-deliver-hl7jm
        generateName: diki-deliver-
        namespace: diki-system
        uid: e99bdef1-6e57-4326-9e72-604e3a8a2ed6
        resourceVersion: '420'
        generation: 1
        creationTimestamp: '2026-12-30T04:53:23Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          batch.kubernetes.io/controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
          batch.kubernetes.io/job-name: diki-deliver
          controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
          diki.gardener.cloud/delivery-of: dd26f2c1cf229e19
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          job-name: diki-deliver
        annotations:
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-deliver
            uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
            controller: true
            blockOwnerDeletion: true
        finalizers:
          - batch.kubernetes.io/job-tracking
      spec:
        volumes:
          - name: backlog
            projected:
              sources:
                - secret:
                    name: diki-deliver-dd26f2c1cf229e19
                    items:
                      - key: backlog.json
                        path: backlog.json
                      - key: host-kubeconfig
                        path: host-kubeconfig
                - configMap:
                    name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                    items:
                      - key: report.json.gz
                        path: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3/report.json.gz
                      - key: report.json.sigstore.json
                        path: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3/report.json.sigstore.json
                    optional: true
              defaultMode: 420
          - name: deliveries
            projected:
              sources:
                - serviceAccountToken:
                    audience: diki.gardener.cloud/scans/dd26f2c1cf229e19
                    expirationSeconds: 3600
                    path: token
              defaultMode: 420
          - name: kube-api-access-74ct2
            projected:
              sources:
                - serviceAccountToken:
                    expirationSeconds: 3607
                    path: token
                - configMap:
                    name: kube-root-ca.crt
                    items:
                      - key: ca.crt
                        path: ca.crt
                - downwardAPI:
                    items:
                      - path: namespace
                        fieldRef:
                          apiVersion: v1
                          fieldPath: metadata.namespace
              defaultMode: 420
        containers:
          - name: report-exporter
            image: diki-functions
            args:
              - export
              - '--backlog=/backlog'
              - '--url=http://diki-export.diki-system.svc'
              - '--token=/deliveries/token'
              - '--receipt=/dev/termination-log'
            resources:
              limits:
                memory: 2Gi
              requests:
                cpu: 100m
                memory: 192Mi
            volumeMounts:
              - name: backlog
                readOnly: true
                mountPath: /backlog
              - name: deliveries
                readOnly: true
                mountPath: /deliveries
              - name: kube-api-access-74ct2
                readOnly: true
                mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: FallbackToLogsOnError
            imagePullPolicy: IfNotPresent
            securityContext:
              capabilities:
                drop:
                  - ALL
              runAsUser: 65532
              runAsGroup: 65532
              runAsNonRoot: true
              readOnlyRootFilesystem: true
              allowPrivilegeEscalation: false
              seccompProfile:
                type: RuntimeDefault
        restartPolicy: Never
        terminationGracePeriodSeconds: 15
        dnsPolicy: ClusterFirst
        serviceAccountName: diki-runner
        serviceAccount: diki-runner
        automountServiceAccountToken: true
        nodeName: stand-in-node
        securityContext:
          fsGroup: 65532
        schedulerName: default-scheduler
        tolerations:
          - key: node.kubernetes.io/not-ready
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 300
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 300
        priority: 0
        enableServiceLinks: false
        preemptionPolicy: PreemptLowerPriority
      status:
        phase: Running
        conditions:
          - type: PodScheduled
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2026-12-30T04:53:23Z'
          - type: Ready
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2026-12-30T04:53:23Z'
        podIP: 127.202.70.161
        podIPs:
          - ip: 127.202.70.161
        startTime: '2026-12-30T04:53:23Z'
        containerStatuses:
          - name: report-exporter
            state:
              running:
                startedAt: '2026-12-30T04:53:23Z'
            lastState: {}
            ready: true
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        qosClass: Burstable
  - call: host get Secret
    args:
      - name: diki-deliver-dd26f2c1cf229e19
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-deliver-dd26f2c1cf229e19
        namespace: diki-system
        uid: 66142962-7c05-4d46-9e1a-32aafae22e22
        resourceVersion: '412'
        creationTimestamp: '2026-12-30T04:53:23Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: dd26f2c1cf229e19
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-deliver
            uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
      immutable: true
      data:
        backlog.json: >-
          eyJpZCI6ImRkMjZmMmMxY2YyMjllMTkiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiJhMjcwOGZlZi03YzJkLTQxMTgtYmM1Ni1mN2Y4YmRkZmVmZjMifSwic2hhMjU2IjoiMGU1MTc5NDJkN2E3Nzk1MzgwZTMxNDdlMjE0ODI0ZjYwNzE4MWRmOTg4NjIwMTI3NmZkYmVlNzI0Mjc0ZTlkNyIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODYwNjM5Mjg5OSwicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJuZXh0VHJ5IjoxNzk4NjA2NDAzMjgxLCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImF0dGVtcHRzIjoxfV0sImxhc3RKb2IiOiJzY2FuIn1dLCJvdXRwdXRzIjpbImxhdGUiXSwiaW5zdGFsbCI6ImRpa2ktc3lzdGVtL2Rpa2kiLCJmYWxsYmFja05hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIiwic3BhcmVOYW1lc3BhY2UiOiJkaWtpLXN5c3RlbSIsImRlYWRsaW5lU2Vjb25kcyI6NjAwfQ==
        deliveries.json: >-
          W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
        host-kubeconfig: >-
          YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmN1cnJlbnQtY29udGV4dDogZGVmYXVsdApjb250ZXh0czoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNvbnRleHQ6CiAgICAgIGNsdXN0ZXI6IGRlZmF1bHQKICAgICAgdXNlcjogZGVmYXVsdApjbHVzdGVyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNsdXN0ZXI6CiAgICAgIHNlcnZlcjogaHR0cHM6Ly9rdWJlcm5ldGVzLmRlZmF1bHQuc3ZjCiAgICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L2NhLmNydAp1c2VyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIHVzZXI6CiAgICAgIHRva2VuRmlsZTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L3Rva2VuCg==
      type: Opaque
  - call: host get ConfigMap
    args:
      - name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
        uid: c97379dd-c0fa-4687-a9a6-4938f0640ca9
        resourceVersion: '395'
        creationTimestamp: '2026-12-30T04:53:12Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/scan-name: second-delivery
          diki.gardener.cloud/signals:
            $json:
              events:
                - type: cloud.gardener.diki.run.changed
                  subject:
                    name: second-delivery
                    uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
              dueAt: 1798606403281
              samples:
                - metric: reports_owed
                  labels:
                    output: late
                  value: 1
                - metric: delivery_pending_seconds
                  labels:
                    output: late
                  since: '2026-12-30T04:53:12Z'
                  asOf: '8998201393607101'
          diki.gardener.cloud/state:
            $json:
              scan:
                name: second-delivery
                uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
              sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
              parts: 1
              since: 1798606392899
              rows:
                - output: late
                  state: Pending
                  isReadable: true
                  attempts: 1
                  nextTry: 1798606403281
                  reason: Rejected
                - output: builtin:configmap
                  state: Delivered
                  attempts: 1
              lastJob: scan
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91WW2/bNhT+KwSfpUyS5Uv1lqYb2g3NgrXYwwI/HJFHFmGa1EjKmRH4vw/UxZZdJ4vTusOGvDgUz/d9585H6sQKaUaTKJmEcRKOos9Rmo1HWZxcjabRHzSgXCzF72is0IpmzX9hUSvmhFb2h+gqvopoQFfogIMDmj0eXfEnhTYrcDuQOKCoFkJ54re1kE4oGlCm12hggd7A1BIbyxUoWCBfziyxyGoj3CYswXBUyEN/mkRR5C/iXw6Voxl9KLVEGlBddfSUp5OEc4wn+WgSjUcF3QYvwo0vhJtcCHd0Idz0QrjjC+FODnCVVh52AZWl2T11tfFXdVHQ+bcgm35PstnZEdsGtFYGgdPsfr4NqIQcpe+sbUAfQKzReKGPVHCa0Xg8ehNDOuJjGtDK6LXgaGg2kEaDtjXR85+USQO63g2LdT8evNGHd82ciSY0oIVA6RntUlQ0oMAYVg65d69N4P3jdr7dBp0wPo3SSQpJDJcUNv1HYdNe2DCb949PSmrEn6nm1wHucdgaVb4EFOTSq3KmxuCL5DWBO/bsOdtBfLfbuffOMlD+toJmPVhkWvGQo/Qls6EBrRtDSKbRrMAinLKEh2kcz8KcjSdhMS1mOecFFsXIFzeTtXU+Pl1CJ3mejtI0D+Mc34RpnsQh5DwJZwWfTscww5Tl3s7gnzVah/zthma0tmiaHBnrPiE2Aq1Q7HCB9aXgi3zrG6DPzqDSD7LU+fixPSO/1DkahQ4HRTUwfSqdHcqn7jN5330e4JGbLgxPJn/A0yy2HeyPwErif9sKGJJVbR3hqDZEqIVBawkoTrD96QwUhWAk3xCOBdTSXfn84xq9MJrR92JR+oVbIlu2jNaBq/0EuQNrkTcL3dpmGdNrUmkpmAdTAu3zLA7Mog/XUijvyC26B22Wdw3I3qPOKPRedKeNb/0bw26swxXdzn0xn6Ovj8i/I/AnEPJI4K1+bQQPONsr1LMNz5d1jqHSHEOJYPH096rOpWCnv73ej5dH+js7Mt9tjuYZt0vpjVYOhEJj2w5S2pEciR+IxGmyAKFIZcRaSFyg/aquudWE9WyEgToFfqIW32El9WblF/y+EH216QoNOG2eq8RgB/Ozzo/sTa3CF03rZyv9ILDJYOo57Z/uN9IHwvbjSaJDstayXqElrgRHwCAx2OSXH4X3I3JRr14e4M8lGmwAlSaH/Ff0UOhoL/RO805ebZFoJTfEQtGrJG5TfZH3c4VdS7lzuoQ1EmgpPPb/IOvpcNeZtWB42Ey6aDwlt5rjnTbHu+cVaSYdDynB7zntSjQthytBHRCdiG1nvFe9HO73pwbTU8YvzspR1MZ7iA8rWPQxY3qFpDB6RZzxTwNODFbaCqeNOGcAnZ7WO6wNEXbHsEGXEVciaV+wBKTUD8g7WcI2ibTojrtosnfhNy2HWfet9CAkZ2C43wrEoNW1Yee10nX/1h56caRh+nINazT5N+efnZokPT0XBlmbuaYLSiSltl/3+LrV/WgSlkCDdweu/K/Okfbvb0Ag2qN2EgAA
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        creationTimestamp: '2026-12-30T04:53:11Z'
        generation: 1
        name: second-delivery
        resourceVersion: '407'
        uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
      spec:
        outputs:
          - name: late
            optional: false
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: short
                  namespace: default
              useDefaults: false
      status:
        completionTime: '2026-12-30T04:53:13Z'
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:11Z'
            lastUpdateTime: '2026-12-30T04:53:13Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T04:53:13Z'
            lastUpdateTime: '2026-12-30T04:53:13Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'True'
            type: Failed
        namespaces:
          default:
            high: 2
            low: 0
            medium: 0
          kube-node-lease:
            high: 2
            low: 0
            medium: 0
          kube-public:
            high: 2
            low: 0
            medium: 0
          kube-system:
            high: 2
            low: 0
            medium: 0
        notifications: {}
        outcomes:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
        outputs:
          - message: the namespace late does not exist. Create it, or name another.
            outputName: late
            phase: Failed
          - details:
              configMapRef:
                name: diki-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-30T04:53:23Z'
          outputs:
            - late
          until: '2027-01-06T04:53:12Z'
        phase: Failed
        report:
          bytes: 4726
          sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
        rulesets:
          - coverage:
              incompleteRules: 0
            id: security-hardened-k8s
            provider: managedk8s
            results:
              findings:
                high: 9
                low: 0
                medium: 0
              rules:
                failed:
                  - id: '2000'
                    name: Each namespace must deny ingress and egress traffic by default.
                  - id: '2005'
                    name: Images must come from trusted repositories.
              summary:
                accepted: 2
                errored: 0
                failed: 2
                passed: 6
                skipped: 0
                warning: 0
            version: v0.1.0
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          jobUID: 01ea5320-7b49-4984-aaee-3d2eea8ec766
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T04:53:11Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: compliance-scan-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          namespace: late
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        immutable: true
        binaryData:
          report.json.gz: (4726 characters)
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        creationTimestamp: '2026-12-30T04:53:11Z'
        generation: 1
        name: second-delivery
        resourceVersion: '407'
        uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
      spec:
        outputs:
          - name: late
            optional: false
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: short
                  namespace: default
              useDefaults: false
      status:
        completionTime: '2026-12-30T04:53:13Z'
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:11Z'
            lastUpdateTime: '2026-12-30T04:53:13Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T04:53:13Z'
            lastUpdateTime: '2026-12-30T04:53:13Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'True'
            type: Failed
        namespaces:
          default:
            high: 2
            low: 0
            medium: 0
          kube-node-lease:
            high: 2
            low: 0
            medium: 0
          kube-public:
            high: 2
            low: 0
            medium: 0
          kube-system:
            high: 2
            low: 0
            medium: 0
        notifications: {}
        outcomes:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
        outputs:
          - message: the namespace late does not exist. Create it, or name another.
            outputName: late
            phase: Failed
          - details:
              configMapRef:
                name: diki-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-30T04:53:23Z'
          outputs:
            - late
          until: '2027-01-06T04:53:12Z'
        phase: Failed
        report:
          bytes: 4726
          sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
        rulesets:
          - coverage:
              incompleteRules: 0
            id: security-hardened-k8s
            provider: managedk8s
            results:
              findings:
                high: 9
                low: 0
                medium: 0
              rules:
                failed:
                  - id: '2000'
                    name: Each namespace must deny ingress and egress traffic by default.
                  - id: '2005'
                    name: Images must come from trusted repositories.
              summary:
                accepted: 2
                errored: 0
                failed: 2
                passed: 6
                skipped: 0
                warning: 0
            version: v0.1.0
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          jobUID: 01ea5320-7b49-4984-aaee-3d2eea8ec766
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T04:53:11Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '407'
        status:
          outputs:
            - outputName: late
              phase: Completed
              details:
                configMapRef:
                  name: compliance-scan-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                  namespace: late
            - details:
                configMapRef:
                  name: diki-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                  namespace: kube-system
              optional: true
              outputName: builtin:configmap
              phase: Completed
      - status
response:
  status: 202
  body:
    $json:
      a2708fef-7c2d-4118-bc56-f7f8bddfeff3: 0-
  logged:
    - output completed
