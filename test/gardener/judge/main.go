// The judge lets Gardener's own packages do to the extension what a landscape would do. The trial beside it
// starts the clusters, calls the judge, and looks at what happened.
package main

import (
	"fmt"
	"os"

	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
)

const usage = `usage: judge validate < REGISTRATION
       judge render ARCHIVE RELEASE NAMESPACE < VALUES
       judge install KUBECONFIG ARCHIVE < ORDER
       judge reconcile|migrate|restore|delete KUBECONFIG NAMESPACE REGISTRATION [< SHOOTSTATE]`

func run(args []string) error {
	switch {
	case len(args) == 1 && args[0] == "validate":
		return validate(os.Stdin)
	case len(args) == 4 && args[0] == "render":
		return render(args[1], args[2], args[3])
	case len(args) == 3 && args[0] == "install":
		return install(args[1], args[2])
	case len(args) == 4:
		shoot, err := connect(args[1], args[2], args[3])
		if err != nil {
			return err
		}
		return shoot.operate(args[0])
	}
	return fmt.Errorf("%s", usage)
}

func main() {
	log.SetLogger(zap.New())
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
