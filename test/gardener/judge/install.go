package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"time"

	corev1 "github.com/gardener/gardener/pkg/apis/core/v1"
	corev1beta1 "github.com/gardener/gardener/pkg/apis/core/v1beta1"
	"github.com/gardener/gardener/pkg/client/kubernetes"
	"github.com/gardener/gardener/pkg/gardenlet/controller/controllerinstallation/controllerinstallation"
	"github.com/gardener/gardener/pkg/utils"
	gardenerenvtest "github.com/gardener/gardener/test/envtest"
	k8scorev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/retry"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// An order is what the trial wants installed.
type order struct {
	// Objects are created in the garden as they are. The last ControllerRegistration is the one to install.
	Objects []*unstructured.Unstructured `json:"objects"`
	// Values are merged, and replace those of the registration, which name a registry and a bucket.
	Values []map[string]any `json:"values"`
}

// chartFile stands in for the registry that the ControllerDeployment names.
type chartFile string

func (path chartFile) Pull(context.Context, *corev1.OCIRepository) ([]byte, error) {
	return os.ReadFile(string(path))
}

// install starts a garden with gardener-apiserver, and lets gardenlet's reconciler install the extension on a seed.
// That leaves a ManagedResource there, so the garden can go afterwards.
func install(kubeconfig, archive string) (err error) {
	var wanted order
	if err := json.NewDecoder(os.Stdin).Decode(&wanted); err != nil {
		return err
	}
	environment := &gardenerenvtest.GardenerTestEnvironment{
		// No variable may turn this to a cluster that exists.
		UseExistingGardener: new(false),
		Environment:         &envtest.Environment{UseExistingCluster: new(false), ControlPlaneStartTimeout: 3 * time.Minute, ControlPlaneStopTimeout: time.Minute},
	}
	defer func() { err = errors.Join(err, environment.Stop()) }()
	gardenConfig, err := environment.Start()
	if err != nil {
		return err
	}
	garden, err := client.New(gardenConfig, client.Options{Scheme: kubernetes.GardenScheme})
	if err != nil {
		return err
	}
	ctx := context.Background()
	installation, err := register(ctx, garden, wanted)
	if err != nil {
		return err
	}

	seedConfig, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return err
	}
	seed, err := kubernetes.NewWithConfig(
		kubernetes.WithRESTConfig(seedConfig),
		kubernetes.WithClientOptions(client.Options{Scheme: kubernetes.SeedScheme}),
		kubernetes.WithDisabledCachedClient(),
	)
	if err != nil {
		return err
	}
	reconciler := controllerinstallation.Reconciler{
		GardenClient:          garden,
		GardenConfig:          gardenConfig,
		GardenClusterIdentity: "garden",
		GardenNamespace:       "garden",
		SeedClientSet:         seed,
		HelmRegistry:          chartFile(archive),
		Identity:              &corev1beta1.Gardener{Version: "v1.149.3"},
		Clock:                 clock.RealClock{},
	}
	_, err = reconciler.Reconcile(ctx, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(installation)})
	return err
}

// register creates the objects, and then the ControllerInstallation that gardener-controller-manager would add.
func register(ctx context.Context, garden client.Client, wanted order) (*corev1beta1.ControllerInstallation, error) {
	// Its name makes the extension's namespace extension-diki, as in the sandbox.
	installation := &corev1beta1.ControllerInstallation{ObjectMeta: metav1.ObjectMeta{Name: "diki"}}
	for _, object := range wanted.Objects {
		if err := create(ctx, garden, object); err != nil {
			return nil, err
		}
		reference := &k8scorev1.ObjectReference{Name: object.GetName()}
		var err error
		switch object.GetKind() {
		case "Seed":
			installation.Spec.SeedRef = reference
			object.Object["status"] = map[string]any{"clusterIdentity": object.GetName()}
			err = garden.Status().Update(ctx, object)
		case "ControllerRegistration":
			installation.Spec.RegistrationRef = *reference
			installation.Annotations = object.GetAnnotations()
		case "ControllerDeployment":
			installation.Spec.DeploymentRef = reference
			values := map[string]any{}
			for _, more := range wanted.Values {
				values = utils.MergeMaps(values, more)
			}
			err = errors.Join(unstructured.SetNestedMap(object.Object, values, "helm", "values"), garden.Update(ctx, object))
		}
		if err != nil {
			return nil, err
		}
	}
	return installation, create(ctx, garden, installation)
}

// create waits for the caches of the admission plugins, which refuse an object until they have seen what it refers to.
func create(ctx context.Context, garden client.Client, object client.Object) error {
	patience := wait.Backoff{Steps: 50, Duration: pollInterval}
	return retry.OnError(patience, apierrors.IsForbidden, func() error { return garden.Create(ctx, object) })
}
