package task

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

func overview(focus trace.Focus, trail []trace.TrailStop) string {
	counts := map[trace.Relation]int{}
	var itself string
	for _, stop := range trail {
		if len(stop.Records) > 0 {
			counts[stop.Records[0].Relation] += stop.Count
		}
		if i := slices.IndexFunc(stop.Records, isItself); i >= 0 {
			itself = picture.Brief(stop.Records[i].Record)
		}
	}
	if focus.Record == nil {
		return wording.KeyOverview.With("key", picture.Brief(focus.Key), "n", counts[trace.SameKey], "rdds", len(trail))
	}
	return wording.RecordOverview.With("record", itself, "ancestors", counts[trace.Ancestor], "descendants", counts[trace.Descendant], "rdds", len(trail))
}

func caption(model *run.Run, stop trace.TrailStop) string {
	rdd := model.RDD(stop.RDD)
	what := wording.Records.With("n", stop.Count)
	if stop.Count == 1 && len(stop.Records) == 1 {
		what = picture.Brief(stop.Records[0].Record)
	}
	operator, where := cmp.Or(rdd.Operator, rdd.Label()), inPartitions(stop)
	shuffled := slices.ContainsFunc(rdd.Dependencies, func(d trace.Dependency) bool { return d.Shuffle != nil })
	switch {
	case stop.Begins:
		return wording.Begins.With("what", what, "where", where, "rdd", rdd.Label())
	case rdd.Ancestry == trace.FromKey && slices.ContainsFunc(rdd.Dependencies, combinesFirst):
		return wording.CombinedTwice.With("where", where, "operator", operator, "what", what)
	case rdd.Ancestry == trace.FromKey && shuffled:
		return wording.GatheredByShuffle.With("where", where, "operator", operator, "what", what)
	case rdd.Ancestry == trace.FromKey:
		return wording.GatheredInPlace.With("operator", operator, "what", what, "where", where)
	case rdd.Ancestry == trace.Moved && shuffled:
		return wording.MovedByShuffle.With("what", what, "where", where)
	case rdd.Ancestry == trace.Moved:
		return wording.MovedInPlace.With("operator", operator, "what", what, "where", where)
	case rdd.Ancestry == trace.FromPair:
		return wording.Paired.With("operator", operator, "what", what, "where", where)
	case rdd.Ancestry == trace.FromPartition:
		return wording.WholePartition.With("operator", operator, "what", what, "where", where)
	}
	return wording.Derived.With("operator", operator, "what", what, "where", where)
}

func combinesFirst(d trace.Dependency) bool { return d.Shuffle != nil && d.Shuffle.MapSideCombine }

// keyLinks offers to follow the key of the record in focus, if it is a pair.
func keyLinks(trail []trace.TrailStop) []picture.Link {
	for _, stop := range trail {
		if i := slices.IndexFunc(stop.Records, isItself); i >= 0 {
			if key, isPair := keyOf(stop.Records[i].Record); isPair {
				return []picture.Link{{ID: address.OfFollowed(trace.Focus{Key: key}), Label: wording.FollowKey.With("key", picture.Brief(key))}}
			}
		}
	}
	return nil
}

// keyOf finds the first item in the repr of a tuple.
func keyOf(record string) (key string, found bool) {
	if !strings.HasPrefix(record, "(") {
		return "", false
	}
	depth, quote := 0, byte(0)
	for i := 1; i < len(record); i++ {
		switch letter := record[i]; {
		case quote != 0 && letter == '\\':
			i++
		case quote != 0 && letter == quote:
			quote = 0
		case quote != 0:
		case letter == '\'' || letter == '"':
			quote = letter
		case strings.IndexByte("([{", letter) >= 0:
			depth++
		case strings.IndexByte(")]}", letter) >= 0:
			depth--
		case letter == ',' && depth == 0:
			return record[1:i], true
		}
	}
	return "", false
}
