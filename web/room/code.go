package room

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

const (
	// alphabet leaves out vowels, so that a code spells no word, and the digits that look like letters.
	alphabet       = "BCDFGHJKMNPQRSTVWXZ34679"
	codeLength     = 6
	shortestSecret = 16
)

// identify derives a room's code from its secret. That is why a server that has
// forgotten everything gives a returning presenter the same code.
func identify(secret string) (code, presenter string) {
	sum := sha256.Sum256([]byte(secret))
	letters := make([]byte, codeLength)
	for i := range letters {
		letters[i] = alphabet[int(sum[i])%len(alphabet)]
	}
	return string(letters), hex.EncodeToString(sum[:])
}

// readCode accepts a code as people type it: in either case, with spaces or dashes.
func readCode(typed string) (code string, ok bool) {
	code = strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), ""))
	return code, len(code) == codeLength && strings.Trim(code, alphabet) == ""
}
