package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/gardener/gardener/pkg/apis/core"
	corev1beta1 "github.com/gardener/gardener/pkg/apis/core/v1beta1"
	extensionsv1alpha1 "github.com/gardener/gardener/pkg/apis/extensions/v1alpha1"
	"github.com/gardener/gardener/pkg/client/kubernetes"
	"github.com/gardener/gardener/pkg/component/extensions/extension"
	"github.com/gardener/gardener/pkg/utils/flow"
	"github.com/gardener/gardener/pkg/utils/gardener/shootstate"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// gardenlet asks every five seconds. Its other times are kept.
const pollInterval = 300 * time.Millisecond

// A shoot is one control plane namespace. The seed's API server also keeps the ShootState, in the garden's place.
type shoot struct {
	namespace  string
	seed       client.Client
	garden     client.Client
	extensions extension.Interface
}

// registered gives the Extensions that a shoot gets from a ControllerRegistration, with its lifecycle.
func registered(path, namespace string) (map[string]extension.Extension, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	objects, err := decodeAll(file)
	if err != nil {
		return nil, err
	}
	wanted := map[string]extension.Extension{}
	for _, object := range objects {
		internal, isRegistration := object.(*core.ControllerRegistration)
		if !isRegistration {
			continue
		}
		var registration corev1beta1.ControllerRegistration
		if err := kubernetes.GardenScheme.Convert(internal, &registration, nil); err != nil {
			return nil, err
		}
		for _, resource := range registration.Spec.Resources {
			one := extension.Extension{Timeout: resource.ReconcileTimeout.Duration, Lifecycle: resource.Lifecycle}
			one.ObjectMeta = metav1.ObjectMeta{Name: resource.Type, Namespace: namespace}
			one.Spec.DefaultSpec = extensionsv1alpha1.DefaultSpec{Type: resource.Type}
			wanted[resource.Type] = one
		}
	}
	return wanted, nil
}

func connect(kubeconfig, namespace, registration string) (*shoot, error) {
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return nil, err
	}
	// The ShootState is a custom resource here, and those do not speak Protobuf.
	config.ContentType = "application/json"
	seed, err := client.New(config, client.Options{Scheme: kubernetes.SeedScheme})
	if err != nil {
		return nil, err
	}
	garden, err := client.New(config, client.Options{Scheme: kubernetes.GardenScheme})
	if err != nil {
		return nil, err
	}
	wanted, err := registered(registration, namespace)
	if err != nil {
		return nil, err
	}
	values := &extension.Values{Namespace: namespace, Extensions: wanted}
	extensions := extension.New(log.Log, seed, values, pollInterval, extension.DefaultSevereThreshold, extension.DefaultTimeout)
	return &shoot{namespace, seed, garden, extensions}, nil
}

func (s *shoot) operate(operation string) error {
	ctx := context.Background()
	switch operation {
	case "reconcile":
		return flow.Sequential(s.extensions.DeployAfterKubeAPIServer, s.extensions.WaitAfterKubeAPIServer)(ctx)
	case "migrate":
		return s.migrate(ctx)
	case "restore":
		return flow.Sequential(s.restore, s.extensions.WaitAfterKubeAPIServer)(ctx)
	case "delete":
		return s.remove(ctx)
	}
	return fmt.Errorf("%s", usage)
}

func (s *shoot) remove(ctx context.Context) error {
	return flow.Sequential(s.extensions.DestroyBeforeKubeAPIServer, s.extensions.WaitCleanupBeforeKubeAPIServer)(ctx)
}

// migrate prints the ShootState. As for a shoot without workers, saving it waits for nothing.
func (s *shoot) migrate(ctx context.Context) error {
	name := metav1.ObjectMeta{Name: s.namespace, Namespace: "garden"}
	graph := flow.NewGraph("migration")
	migrated := graph.Add(flow.Task{
		Name: "migrate the Extensions",
		Fn:   flow.Sequential(s.extensions.MigrateBeforeKubeAPIServer, s.extensions.WaitMigrateBeforeKubeAPIServer),
	})
	saved := graph.Add(flow.Task{
		Name: "save the ShootState",
		Fn: func(ctx context.Context) error {
			return shootstate.Deploy(ctx, clock.RealClock{}, s.garden, s.seed, &corev1beta1.Shoot{ObjectMeta: name}, s.namespace, false)
		},
	})
	graph.Add(flow.Task{Name: "delete the Extensions", Fn: s.remove, Dependencies: flow.NewTaskIDs(migrated, saved)})
	if err := graph.Compile().Run(ctx, flow.Opts{Log: log.Log}); err != nil {
		return err
	}
	state := &corev1beta1.ShootState{ObjectMeta: name}
	if err := s.garden.Get(ctx, client.ObjectKeyFromObject(state), state); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(state)
}

func (s *shoot) restore(ctx context.Context) error {
	var state corev1beta1.ShootState
	if err := json.NewDecoder(os.Stdin).Decode(&state); err != nil {
		return err
	}
	return s.extensions.RestoreAfterKubeAPIServer(ctx, &state)
}
