package limit

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Bytes is a size that reads and prints as "32 MB". Its units are powers of 1024.
type Bytes int

var sizePattern = regexp.MustCompile(`^(\d+(?:\.\d+)?) *(?:([kmgt])i?)?b?$`)

func (b Bytes) String() string { return value.Size(int(b)) }

// Set reads a flag's value.
func (b *Bytes) Set(text string) error {
	parts := sizePattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if parts == nil {
		return phrase.Error("write a size such as 512KB, 32MB or 1GB")
	}
	size, _ := strconv.ParseFloat(parts[1], 64)
	if parts[2] != "" {
		size *= math.Pow(1024, float64(1+strings.Index("kmgt", parts[2])))
	}
	if size < 1 || size > 1<<50 {
		return phrase.Error("the size must be from 1 byte to 1024 TB")
	}
	*b = Bytes(size)
	return nil
}

// Count is a flag's whole number, at least 1.
type Count int

func (c Count) String() string { return strconv.Itoa(int(c)) }

// Set reads a flag's value.
func (c *Count) Set(text string) error {
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 {
		return phrase.Error("write a whole number of 1 or more")
	}
	*c = Count(count)
	return nil
}

// Duration is a flag's length of time, above zero.
type Duration time.Duration

func (d Duration) String() string { return time.Duration(d).String() }

// Set reads a flag's value.
func (d *Duration) Set(text string) error {
	length, err := time.ParseDuration(text)
	if err != nil || length <= 0 {
		return phrase.Error("write a time such as 500ms, 20s or 5m")
	}
	*d = Duration(length)
	return nil
}
