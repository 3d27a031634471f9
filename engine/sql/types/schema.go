package types

import (
	"fmt"
	"regexp"
	"strings"

	"shufflescope/engine/value"
)

// Tree returns what printSchema prints. It goes down so many levels, or all if levels is not positive.
func Tree(fields []Field, levels int) string {
	var text strings.Builder
	var line func(depth int, name string, t *Type, remark string)
	line = func(depth int, name string, t *Type, remark string) {
		if levels > 0 && depth >= levels {
			return
		}
		fmt.Fprintf(&text, " |%s-- %s: %s%s\n", strings.Repeat("    |", depth), name, t.Name(), remark)
		switch t.Kind {
		case ArrayKind:
			line(depth+1, "element", t.Element, fmt.Sprintf(" (containsNull = %t)", t.ContainsNull))
		case MapKind:
			line(depth+1, "key", t.Key, "")
			line(depth+1, "value", t.Element, fmt.Sprintf(" (valueContainsNull = %t)", t.ContainsNull))
		}
		for _, field := range t.Fields {
			line(depth+1, field.Name, field.Type, fmt.Sprintf(" (nullable = %t)", field.Nullable))
		}
	}
	for _, field := range fields {
		line(0, field.Name, field.Type, fmt.Sprintf(" (nullable = %t)", field.Nullable))
	}
	return "root\n" + text.String()
}

// DDL returns text that parses as the type.
func DDL(t *Type) string { return ddl(t, "TIMESTAMP_LTZ") }

// ddl takes the word for a timestamp, since what TIMESTAMP means is a setting.
func ddl(t *Type, timestamp string) string {
	switch t.Kind {
	case TimestampKind:
		return timestamp
	case ArrayKind:
		return "ARRAY<" + ddl(t.Element, timestamp) + ">"
	case MapKind:
		return "MAP<" + ddl(t.Key, timestamp) + ", " + ddl(t.Element, timestamp) + ">"
	case StructKind:
		return "STRUCT<" + fieldsDDL(t.Fields, ": ", timestamp) + ">"
	}
	return t.SQL()
}

var plainName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

func fieldsDDL(fields []Field, beforeType, timestamp string) string {
	return strings.Join(value.Mapped(fields, func(f Field) string {
		text := f.Name
		if !plainName.MatchString(text) {
			text = "`" + strings.ReplaceAll(text, "`", "``") + "`"
		}
		if text += beforeType + ddl(f.Type, timestamp); !f.Nullable {
			text += " NOT NULL"
		}
		return text
	}), ","+beforeType[1:])
}

// SchemaDDL returns text that parses as the fields of a table.
func SchemaDDL(fields []Field) string { return fieldsDDL(fields, " ", Timestamp.SQL()) }
