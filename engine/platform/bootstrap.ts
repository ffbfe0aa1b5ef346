// The rights and subjects that Kubernetes 1.30 to 1.34 give their own roles and bindings, with every feature gate on
// or off. Only those are listed that a rule would otherwise find fault with.

/** Each rule is its verbs, its groups, its resources and perhaps their names. The group `url` stands for paths. */
export const BOOTSTRAP_ROLES: Record<string, string[]> = {
  "ClusterRole cluster-admin": ["* *,url *"],
  "ClusterRole system:basic-user": [
    "create authentication.k8s.io selfsubjectreviews",
    "create authorization.k8s.io selfsubjectaccessreviews,selfsubjectrulesreviews",
  ],
  "ClusterRole system:cluster-trust-bundle-discovery": ["get,list,watch certificates.k8s.io clustertrustbundles"],
  "ClusterRole system:controller:certificate-controller": [
    "create authorization.k8s.io subjectaccessreviews",
    "delete,get,list,watch certificates.k8s.io certificatesigningrequests",
    "update certificates.k8s.io certificatesigningrequests/approval,certificatesigningrequests/status",
    "sign certificates.k8s.io signers kubernetes.io/kube-apiserver-client,kubernetes.io/kube-apiserver-client-kubelet,kubernetes.io/kubelet-serving,kubernetes.io/legacy-unknown",
    "approve certificates.k8s.io signers kubernetes.io/kube-apiserver-client-kubelet",
    "create,patch,update core,events.k8s.io events",
  ],
  "ClusterRole system:controller:clusterrole-aggregation-controller": [
    "escalate,get,list,patch,update,watch rbac.authorization.k8s.io clusterroles",
  ],
  "ClusterRole system:controller:cronjob-controller": [
    "get,list,update,watch batch cronjobs",
    "update batch cronjobs/finalizers,cronjobs/status",
    "create,delete,get,list,patch,update,watch batch jobs",
    "create,patch,update core,events.k8s.io events",
    "delete,list,watch core pods",
  ],
  "ClusterRole system:controller:daemon-set-controller": [
    "create,delete,get,list,patch,update,watch apps controllerrevisions",
    "get,list,watch apps,extensions daemonsets",
    "update apps,extensions daemonsets/finalizers,daemonsets/status",
    "create,patch,update core,events.k8s.io events",
    "list,watch core nodes",
    "create,delete,list,patch,watch core pods",
    "create core pods/binding",
  ],
  "ClusterRole system:controller:deployment-controller": [
    "get,list,update,watch apps,extensions deployments",
    "update apps,extensions deployments/finalizers,deployments/status",
    "create,delete,get,list,patch,update,watch apps,extensions replicasets",
    "create,patch,update core,events.k8s.io events",
    "get,list,update,watch core pods",
  ],
  "ClusterRole system:controller:disruption-controller": [
    "get * */scale",
    "get,list,watch apps deployments,replicasets,statefulsets",
    "create,patch,update core,events.k8s.io events",
    "patch,update core pods/status",
    "get,list,watch core replicationcontrollers",
    "get,list,watch extensions deployments,replicasets",
    "get,list,watch policy poddisruptionbudgets",
    "update policy poddisruptionbudgets/status",
  ],
  "ClusterRole system:controller:expand-controller": [
    "get core endpoints,secrets,services",
    "create,patch,update core,events.k8s.io events",
    "get,list,watch core persistentvolumeclaims",
    "patch,update core persistentvolumeclaims/status",
    "get,list,patch,update,watch core persistentvolumes",
    "get,list,watch storage.k8s.io storageclasses",
  ],
  "ClusterRole system:controller:generic-garbage-collector": [
    "delete,get,list,patch,update,watch * *",
    "create,patch,update core,events.k8s.io events",
  ],
  "ClusterRole system:controller:horizontal-pod-autoscaler": [
    "get,update * */scale",
    "get,list,watch autoscaling horizontalpodautoscalers",
    "update autoscaling horizontalpodautoscalers/status",
    "create,patch,update core,events.k8s.io events",
    "list,watch core,metrics.k8s.io pods",
    "get,list,watch custom.metrics.k8s.io,external.metrics.k8s.io *",
  ],
  "ClusterRole system:controller:job-controller": [
    "get,list,patch,update,watch batch jobs",
    "update batch jobs/finalizers,jobs/status",
    "create,patch,update core,events.k8s.io events",
    "create,delete,list,patch,watch core pods",
  ],
  "ClusterRole system:controller:namespace-controller": [
    "delete,deletecollection,get,list,watch * *",
    "delete,get,list,watch core namespaces",
    "update core namespaces/finalize,namespaces/status",
  ],
  "ClusterRole system:controller:persistent-volume-binder": [
    "create,delete,get,update core endpoints",
    "create,patch,update,watch core events",
    "get,list,watch core nodes",
    "get,list,update,watch core persistentvolumeclaims",
    "update core persistentvolumeclaims/status,persistentvolumes/status",
    "create,delete,get,list,update,watch core persistentvolumes",
    "create,delete,get,list,watch core pods",
    "get core secrets",
    "create,delete,get core services",
    "create,patch,update events.k8s.io events",
    "get,list,watch storage.k8s.io storageclasses",
  ],
  "ClusterRole system:controller:replicaset-controller": [
    "get,list,update,watch apps,extensions replicasets",
    "update apps,extensions replicasets/finalizers,replicasets/status",
    "create,patch,update core,events.k8s.io events",
    "create,delete,list,patch,watch core pods",
  ],
  "ClusterRole system:controller:replication-controller": [
    "create,patch,update core,events.k8s.io events",
    "create,delete,list,patch,watch core pods",
    "get,list,update,watch core replicationcontrollers",
    "update core replicationcontrollers/finalizers,replicationcontrollers/status",
  ],
  "ClusterRole system:controller:resourcequota-controller": [
    "list,watch * *",
    "create,patch,update core,events.k8s.io events",
    "update core resourcequotas/status",
  ],
  "ClusterRole system:controller:statefulset-controller": [
    "create,delete,get,list,patch,update,watch apps controllerrevisions",
    "get,list,watch apps statefulsets",
    "update apps statefulsets/finalizers,statefulsets/status",
    "create,patch,update core,events.k8s.io events",
    "create,delete,get,list,update,watch core persistentvolumeclaims",
    "create,delete,get,list,patch,update,watch core pods",
    "update core pods/finalizers",
  ],
  "ClusterRole system:controller:storage-version-migrator-controller": [
    "create,list,patch,watch * *",
    "update storagemigration.k8s.io storageversionmigrations/status",
  ],
  "ClusterRole system:discovery": [
    "get url /api,/api/*,/apis,/apis/*,/healthz,/livez,/openapi,/openapi/*,/readyz,/version,/version/",
  ],
  "ClusterRole system:kube-controller-manager": [
    "list,watch * *",
    "create authentication.k8s.io tokenreviews",
    "create authorization.k8s.io subjectaccessreviews",
    "create coordination.k8s.io leases",
    "get,update coordination.k8s.io leases kube-controller-manager",
    "get core configmaps,namespaces",
    "create,patch,update core,events.k8s.io events",
    "create,delete,get,update core secrets",
    "create,get,update core serviceaccounts",
    "create core serviceaccounts/token",
  ],
  "ClusterRole system:kubelet-api-admin": [
    "get,list,proxy,watch core nodes",
    "* core nodes/configz,nodes/healthz,nodes/log,nodes/metrics,nodes/pods,nodes/proxy,nodes/stats",
  ],
  "ClusterRole system:public-info-viewer": ["get url /healthz,/livez,/readyz,/version,/version/"],
  "ClusterRole system:service-account-issuer-discovery": [
    "get url /.well-known/openid-configuration,/.well-known/openid-configuration/,/openid/v1/jwks,/openid/v1/jwks/",
  ],
  "Role kube-system/system:controller:bootstrap-signer": ["get,list,watch core secrets"],
  "Role kube-system/system:controller:token-cleaner": [
    "create,patch,update core,events.k8s.io events",
    "delete,get,list,watch core secrets",
  ],
};

export const BOOTSTRAP_BINDINGS: Record<string, string[]> = {
  "ClusterRoleBinding cluster-admin": ["Group system:masters through ClusterRole cluster-admin"],
  "ClusterRoleBinding system:basic-user": ["Group system:authenticated through ClusterRole system:basic-user"],
  "ClusterRoleBinding system:cluster-trust-bundle-discovery": [
    "Group system:serviceaccounts through ClusterRole system:cluster-trust-bundle-discovery",
  ],
  "ClusterRoleBinding system:controller:certificate-controller": [
    "ServiceAccount kube-system/certificate-controller through ClusterRole system:controller:certificate-controller",
  ],
  "ClusterRoleBinding system:controller:clusterrole-aggregation-controller": [
    "ServiceAccount kube-system/clusterrole-aggregation-controller through ClusterRole system:controller:clusterrole-aggregation-controller",
  ],
  "ClusterRoleBinding system:controller:cronjob-controller": [
    "ServiceAccount kube-system/cronjob-controller through ClusterRole system:controller:cronjob-controller",
  ],
  "ClusterRoleBinding system:controller:daemon-set-controller": [
    "ServiceAccount kube-system/daemon-set-controller through ClusterRole system:controller:daemon-set-controller",
  ],
  "ClusterRoleBinding system:controller:deployment-controller": [
    "ServiceAccount kube-system/deployment-controller through ClusterRole system:controller:deployment-controller",
  ],
  "ClusterRoleBinding system:controller:expand-controller": [
    "ServiceAccount kube-system/expand-controller through ClusterRole system:controller:expand-controller",
  ],
  "ClusterRoleBinding system:controller:generic-garbage-collector": [
    "ServiceAccount kube-system/generic-garbage-collector through ClusterRole system:controller:generic-garbage-collector",
  ],
  "ClusterRoleBinding system:controller:job-controller": [
    "ServiceAccount kube-system/job-controller through ClusterRole system:controller:job-controller",
  ],
  "ClusterRoleBinding system:controller:namespace-controller": [
    "ServiceAccount kube-system/namespace-controller through ClusterRole system:controller:namespace-controller",
  ],
  "ClusterRoleBinding system:controller:persistent-volume-binder": [
    "ServiceAccount kube-system/persistent-volume-binder through ClusterRole system:controller:persistent-volume-binder",
  ],
  "ClusterRoleBinding system:controller:replicaset-controller": [
    "ServiceAccount kube-system/replicaset-controller through ClusterRole system:controller:replicaset-controller",
  ],
  "ClusterRoleBinding system:controller:replication-controller": [
    "ServiceAccount kube-system/replication-controller through ClusterRole system:controller:replication-controller",
  ],
  "ClusterRoleBinding system:controller:resourcequota-controller": [
    "ServiceAccount kube-system/resourcequota-controller through ClusterRole system:controller:resourcequota-controller",
  ],
  "ClusterRoleBinding system:controller:statefulset-controller": [
    "ServiceAccount kube-system/statefulset-controller through ClusterRole system:controller:statefulset-controller",
  ],
  "ClusterRoleBinding system:controller:storage-version-migrator-controller": [
    "ServiceAccount kube-system/storage-version-migrator-controller through ClusterRole system:controller:storage-version-migrator-controller",
  ],
  "ClusterRoleBinding system:discovery": ["Group system:authenticated through ClusterRole system:discovery"],
  "ClusterRoleBinding system:kube-controller-manager": [
    "User system:kube-controller-manager through ClusterRole system:kube-controller-manager",
  ],
  "ClusterRoleBinding system:public-info-viewer": [
    "Group system:authenticated through ClusterRole system:public-info-viewer",
    "Group system:unauthenticated through ClusterRole system:public-info-viewer",
  ],
  "ClusterRoleBinding system:service-account-issuer-discovery": [
    "Group system:serviceaccounts through ClusterRole system:service-account-issuer-discovery",
  ],
  "RoleBinding kube-system/system:controller:bootstrap-signer": [
    "ServiceAccount kube-system/bootstrap-signer through Role system:controller:bootstrap-signer",
  ],
  "RoleBinding kube-system/system:controller:token-cleaner": [
    "ServiceAccount kube-system/token-cleaner through Role system:controller:token-cleaner",
  ],
};
