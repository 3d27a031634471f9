package conf

import (
	"strings"
	"testing"
)

func TestSizesGoBySparksUnits(t *testing.T) {
	for text, want := range map[string]int64{"800": 800, "1b": 1, "4kb": 4096, " 10MB ": 10 << 20, "2g": 2 << 30, "-1": -1} {
		var c Conf
		if warning, err := c.Set(BroadcastThreshold.Name, text); err != nil || warning != "" {
			t.Fatalf("%q: %q, %v", text, warning, err)
		}
		if got := BroadcastThreshold.In(&c); got != want {
			t.Errorf("%q is %d bytes, want %d", text, got, want)
		}
		if again, _ := parseBytes(FormatBytes(want)); again != want {
			t.Errorf("%d is written as %s", want, FormatBytes(want))
		}
	}
}

func TestABadValueIsRefusedAndChangesNothing(t *testing.T) {
	for _, bad := range [][2]string{
		{BroadcastThreshold.Name, "1.5mb"}, {BroadcastThreshold.Name, "9999999pb"}, {ShufflePartitions.Name, "0"},
		{ShufflePartitions.Name, "many"}, {Adaptive.Name, "yes"}, {SkewFactor.Name, "-1"},
	} {
		var c Conf
		if _, err := c.Set(bad[0], bad[1]); err == nil || len(c.Names()) > 0 {
			t.Errorf("%s = %s was accepted", bad[0], bad[1])
		}
	}
}

func TestAKeyWithoutEffectNamesTheNearestRealOne(t *testing.T) {
	for typed, want := range map[string]string{
		"spark.sql.shuffle.partition":                        ShufflePartitions.Name,
		"spark.shuffle.partitions":                           ShufflePartitions.Name,
		"spark.sql.autobroadcastjointhreshold":               BroadcastThreshold.Name,
		"spark.sql.adaptive.enable":                          Adaptive.Name,
		"spark.sql.adaptive.skewedPartitionFactor":           SkewFactor.Name,
		"spark.sql.adaptive.skewjoin.enabled":                SkewJoin.Name,
		"spark.sql.adaptive.minPartitionSize":                MinPartitionSize.Name,
		"spark.sql.adaptive.skewedPartitionThresholdInBytes": SkewThreshold.Name,
		"spark.sql.broadcastTimeout":                         BroadcastThreshold.Name,
		"spark.executor.memroy":                              "spark.executor.memory",
		"spark.executor.memory":                              "does not model",
		"spark.sql.ansi.enabled":                             "always runs with true",
	} {
		if warning, _ := new(Conf).Set(typed, "false"); !strings.Contains(warning, " "+want) {
			t.Errorf("%s: the warning %q does not mention %s", typed, warning, want)
		}
	}
}
