package formats

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/value"
)

// charsets are the only ones that Spark 4 takes, unless it is told to take all of Java's.
var charsets = map[string]encoding.Encoding{
	"utf-8": nil, "utf8": nil, "us-ascii": nil, "iso-8859-1": charmap.ISO8859_1,
	"utf-16":   unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	"utf-16be": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	"utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"utf-32":   utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
}

// javaCharsets are those of Java's others that Shufflescope has. GB2312 is a part of GBK.
var javaCharsets = map[string]encoding.Encoding{
	"gbk": simplifiedchinese.GBK, "cp936": simplifiedchinese.GBK, "gb2312": simplifiedchinese.GBK, "gb18030": simplifiedchinese.GB18030,
	"windows-1252": charmap.Windows1252, "cp1252": charmap.Windows1252, "latin1": charmap.ISO8859_1,
}

// Charset returns the encoding of that name, or nil for UTF-8. It panics with a *value.Exception.
func Charset(name string, rules *expr.Semantics) encoding.Encoding {
	if charset, ok := charsets[strings.ToLower(name)]; ok {
		return charset
	}
	charset, ok := javaCharsets[strings.ToLower(name)]
	refusal := value.Errorf("IllegalArgumentException", "[INVALID_PARAMETER_VALUE.CHARSET] Spark does not take the encoding %q.", name)
	switch {
	case rules.JavaCharsets && ok:
		return charset
	case rules.JavaCharsets:
		panic(value.Unsupported("Shufflescope does not support the encoding {{quote .name}}", "name", name).WithHint("Save the file as UTF-8."))
	case ok:
		panic(refusal.WithHint(`Spark 4 reads {{.name}} only after spark.conf.set("spark.sql.legacy.javaCharsets", "true"). Put that line first.`, "name", name))
	}
	panic(refusal.WithHint("Use UTF-8, ISO-8859-1 (for Latin-1 and most of Windows-1252), US-ASCII, UTF-16, UTF-16BE, UTF-16LE or UTF-32."))
}

func (o *options) charset() encoding.Encoding {
	return Charset(o.text("encoding", o.text("charset", "utf-8")), o.rules)
}
