package functions

import (
	"slices"
	"strings"
)

// Lacks reports whether Spark has a function of that name, and Shufflescope does not.
func Lacks(name string) bool {
	return Find(name) == nil && slices.Contains(strings.Fields(lacking), strings.ToLower(name))
}

const lacking = `aes_decrypt aes_encrypt`
