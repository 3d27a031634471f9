// Package verdict helps a rule to state its decision as it takes it:
//
//	verdict.No(trace.TooBig).Bytes("size", size).By(key).Flip(key, size)
package verdict

import (
	"fmt"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/trace"
)

// V is a verdict being put together.
type V struct{ trace.Verdict }

// Yes is the verdict of a rule that fires.
func Yes(reason trace.Reason) V { return V{trace.Verdict{Fired: true, Reason: reason}} }

// No is the verdict of a rule that does nothing.
func No(reason trace.Reason) V { return V{trace.Verdict{Reason: reason}} }

// Off is the verdict of a rule whose switch is off.
func Off(key conf.Key[bool]) V { return No(trace.TurnedOff).By(key.Entry).Flip(key.Entry, true) }

// Of says which rule decided, and about what.
func (v V) Of(rule trace.Rule, node string, span trace.Span) V {
	v.Rule, v.Node, v.Span = rule, node, span
	return v
}

// On names the side of the join.
func (v V) On(side trace.Side) V {
	v.Side = side
	return v.Text("side", string(side))
}

// By names the setting that decided.
func (v V) By(key *conf.Entry) V {
	v.Key = key.Name
	return v.Text("key", key.Name)
}

// Bytes adds a size.
func (v V) Bytes(name string, n float64) V {
	return v.with(trace.Fact{Name: name, Unit: trace.UnitBytes, Number: n})
}

// Size is Bytes for an exact size.
func (v V) Size(name string, n int64) V { return v.Bytes(name, float64(n)) }

// Count adds a whole number.
func (v V) Count(name string, n int) V {
	return v.with(trace.Fact{Name: name, Unit: trace.UnitCount, Number: float64(n)})
}

// Ratio adds a factor or a share.
func (v V) Ratio(name string, n float64) V {
	return v.with(trace.Fact{Name: name, Unit: trace.UnitRatio, Number: n})
}

// Text adds a name.
func (v V) Text(name, text string) V {
	return v.with(trace.Fact{Name: name, Unit: trace.UnitText, Text: text})
}

func (v V) with(fact trace.Fact) V {
	v.Facts = append(slices.Clip(v.Facts), fact)
	return v
}

// Flip adds a setting to those that would change the verdict. An int64 is a size.
func (v V) Flip(key *conf.Entry, to any) V {
	text := fmt.Sprint(to)
	if size, ok := to.(int64); ok {
		text = conf.FormatBytes(size)
	}
	v.Verdict.Flip = append(slices.Clip(v.Verdict.Flip), trace.Setting{Key: key.Name, Value: text})
	return v
}

// Flipped returns the settings under which the verdict should change. It is nil if it offers none, or one that Spark refuses.
func (v V) Flipped(c *conf.Conf) *conf.Conf {
	if len(v.Verdict.Flip) == 0 {
		return nil
	}
	trial := c.Clone()
	for _, setting := range v.Verdict.Flip {
		if _, err := trial.Set(setting.Key, setting.Value); err != nil {
			return nil
		}
	}
	return trial
}

// Log receives verdicts.
type Log func(V)
