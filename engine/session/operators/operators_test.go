package operators

import (
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/language/python/syntax"
)

func TestDeclarationsAreWellFormed(t *testing.T) {
	for _, receiver := range Receivers() {
		seen := map[string]bool{}
		for _, operator := range Of(receiver) {
			if seen[operator.Name] {
				t.Errorf("%s.%s is declared twice", receiver, operator.Name)
			}
			seen[operator.Name] = true
			if !strings.HasSuffix(operator.Summary.String(), ".") {
				t.Errorf("%s.%s: the summary is not a sentence: %q", receiver, operator.Name, operator.Summary)
			}
			if _, err := syntax.ParseExpr(operator.Example); err != nil || !strings.Contains(operator.Example, operator.Name) {
				t.Errorf("%s.%s: %q is no example of it: %v", receiver, operator.Name, operator.Example, err)
			}
		}
	}
}

func TestParametersComeFromTheSignature(t *testing.T) {
	sortBy, _ := Find(RDD, "sortBy")
	want := []Param{{Name: "keyfunc"}, {Name: "ascending", Default: "True"}, {Name: "numPartitions", Default: "None"}}
	if !slices.Equal(sortBy.Params, want) {
		t.Errorf("got %v, want %v", sortBy.Params, want)
	}
	if version, _ := Find(SparkContext, "version"); !version.IsProperty() || sortBy.IsProperty() {
		t.Error("only a signature without parentheses is a property")
	}
}
