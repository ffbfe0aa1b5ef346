package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	corevalidation "github.com/gardener/gardener/pkg/api/core/validation"
	operatorvalidation "github.com/gardener/gardener/pkg/api/operator/v1alpha1/validation"
	"github.com/gardener/gardener/pkg/apis/core"
	coreinstall "github.com/gardener/gardener/pkg/apis/core/install"
	operatorv1alpha1 "github.com/gardener/gardener/pkg/apis/operator/v1alpha1"
	"github.com/gardener/gardener/pkg/chartrenderer"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/apimachinery/pkg/version"
)

// decodeAll gives each document with Gardener's defaults, and refuses a field that Gardener does not know.
func decodeAll(input io.Reader) ([]runtime.Object, error) {
	scheme := runtime.NewScheme()
	coreinstall.Install(scheme)
	if err := operatorv1alpha1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	codecs := serializer.NewCodecFactory(scheme, serializer.EnableStrict)
	decoder := codecs.UniversalDecoder(core.SchemeGroupVersion, operatorv1alpha1.SchemeGroupVersion)
	documents := yaml.NewYAMLReader(bufio.NewReader(input))
	var objects []runtime.Object
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err != nil {
			return nil, err
		}
		object, err := runtime.Decode(decoder, document)
		if err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
}

// validate prints the type of each object that Gardener accepts, and stops at the first that it refuses.
func validate(input io.Reader) error {
	objects, err := decodeAll(input)
	if err != nil {
		return err
	}
	for _, object := range objects {
		var problems field.ErrorList
		switch typed := object.(type) {
		case *core.ControllerDeployment:
			problems = corevalidation.ValidateControllerDeployment(typed)
		case *core.ControllerRegistration:
			problems = corevalidation.ValidateControllerRegistration(typed)
		case *operatorv1alpha1.Extension:
			problems = operatorvalidation.ValidateExtension(typed)
		default:
			return fmt.Errorf("%T is no part of a registration", object)
		}
		if len(problems) > 0 {
			return problems.ToAggregate()
		}
		fmt.Printf("%T\n", object)
	}
	return nil
}

// render prints what gardenlet or gardener-operator would put into the chart's ManagedResource.
func render(archivePath, release, namespace string) error {
	archive, err := os.ReadFile(archivePath)
	if err != nil {
		return err
	}
	var values map[string]any
	if err := json.NewDecoder(os.Stdin).Decode(&values); err != nil {
		return err
	}
	renderer := chartrenderer.NewWithServerVersion(&version.Info{Major: "1", Minor: "34", GitVersion: "v1.34.3"})
	chart, err := renderer.RenderArchive(archive, release, namespace, values)
	if err != nil {
		return err
	}
	for _, manifest := range chart.AsSecretData() {
		fmt.Printf("---\n%s\n", manifest)
	}
	return nil
}
