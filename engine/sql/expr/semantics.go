package expr

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"shufflescope/engine/conf"
	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/sql/types"
)

// Semantics are the settings that decide what SQL means, at one moment. Spark reads
// them as it analyzes a query, and each expression keeps what it found then.
// So a DataFrame is not changed by a setting that is made after it.
type Semantics struct {
	// Lenient is ANSI mode switched off: what would be an error gives NULL or wraps round, and types mix as in Spark 3.
	Lenient bool
	// ZoneName is the session's time zone as the program spelled it.
	ZoneName string
	Zone     *time.Location
	// Timestamp is the type that the word TIMESTAMP means.
	Timestamp  *types.Type
	TimeParser timeformat.Policy

	CaseSensitive, DoubleQuotedNames, QuotedRegexNames      bool
	LastMapKeyWins, SizeOfNullIsMinusOne, KeepsDecimalScale bool

	JavaCharsets        bool
	OmitsNullsInJSON    bool
	CorruptRecordColumn string
}

// DefaultSemantics is what holds until a program sets something.
var DefaultSemantics = SemanticsOf(&conf.Conf{})

// SemanticsOf returns the rules that hold now.
func SemanticsOf(c *conf.Conf) *Semantics {
	ansi := conf.ANSI.In(c)
	return &Semantics{
		Lenient:              !ansi,
		ZoneName:             conf.TimeZone.In(c),
		Zone:                 jvm.FindZone(conf.TimeZone.In(c)),
		Timestamp:            cmp.Or(map[string]*types.Type{"TIMESTAMP_NTZ": types.TimestampNTZ}[conf.TimestampType.In(c)], types.Timestamp),
		TimeParser:           timeformat.Policy(conf.TimeParserPolicy.In(c)),
		CaseSensitive:        conf.CaseSensitive.In(c),
		DoubleQuotedNames:    conf.DoubleQuotedIdentifiers.In(c) && ansi,
		QuotedRegexNames:     conf.QuotedRegexColumnNames.In(c),
		LastMapKeyWins:       conf.MapKeyDedupPolicy.In(c) == "LAST_WIN",
		SizeOfNullIsMinusOne: conf.SizeOfNull.In(c) && !ansi,
		KeepsDecimalScale:    !conf.AllowPrecisionLoss.In(c),
		JavaCharsets:         conf.JavaCharsets.In(c),
		OmitsNullsInJSON:     conf.JSONIgnoresNullFields.In(c),
		CorruptRecordColumn:  conf.CorruptRecordColumn.In(c),
	}
}

// WithANSI returns the same rules with ANSI mode on or off. try_cast and INSERT go by a mode of their own.
func (r Semantics) WithANSI(on bool) *Semantics {
	r.Lenient = !on
	return &r
}

// ZoneOf returns the zone on whose clocks a type's values are read. Only a TIMESTAMP has one: UTC stands for none.
func (r *Semantics) ZoneOf(t *types.Type) *time.Location {
	if t == types.Timestamp {
		return r.Zone
	}
	return time.UTC
}

// Wider returns the type that a and b are converted to where one column must hold both, or nil.
func (r *Semantics) Wider(a, b *types.Type) *types.Type {
	if r.CaseSensitive && !types.SpelledAlike(a, b) {
		return nil
	}
	if r.Lenient {
		return types.LegacyWider(a, b)
	}
	return types.Wider(a, b)
}

// Fold returns a name in the form in which names are compared.
func (r *Semantics) Fold(name string) string {
	if r.CaseSensitive {
		return name
	}
	return strings.ToLower(name)
}

// SameName reports whether two names mean the same thing.
func (r *Semantics) SameName(a, b string) bool {
	return a == b || !r.CaseSensitive && strings.EqualFold(a, b)
}

// FieldIndex returns the position of the first field that a name means, or -1.
func (r *Semantics) FieldIndex(fields []types.Field, name string) int {
	return slices.IndexFunc(fields, func(f types.Field) bool { return r.SameName(f.Name, name) })
}
