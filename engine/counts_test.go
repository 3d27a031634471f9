package engine

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

func TestAHotKeyIsCountedExactlyAmongFewKeysOrMany(t *testing.T) {
	for _, others := range []int{7, 20_000} {
		program := fmt.Sprintf("sc.parallelize(range(30_000), 4).map(lambda n: (n %% %d if n %% 3 else -1, n)).partitionBy(1).count()", others)
		all := succeed(t, workspace.Workspace{Program: program, Runtime: workspace.Core}, trace.Focus{})
		reducer := only[trace.StageEnded](all)[0].Output.Reducers[0]
		if diff := cmp.Diff(trace.KeyCount{Key: "-1", Count: 10_000}, reducer.TopKeys[0]); diff != "" {
			t.Errorf("among %d other keys (-want +got):\n%s", others, diff)
		}
	}
}
