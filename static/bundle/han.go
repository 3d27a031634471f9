package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

const hanPackage = "node_modules/@fontsource/noto-sans-sc/"

// copyHanFont writes the slices of the Chinese font into dist/han. With them go han.css, for pages
// in Chinese, and letters.json, by which an export takes along only the slices that it needs.
func copyHanFont() error {
	var ranges map[string]string
	listed, err := os.ReadFile(hanPackage + "unicode.json")
	if err := errors.Join(err, json.Unmarshal(listed, &ranges), os.Mkdir("dist/han", 0o755)); err != nil {
		return err
	}
	var faces strings.Builder
	letters := map[string]string{}
	for _, slice := range slices.Sorted(maps.Keys(ranges)) {
		spans, held := chineseIn(ranges[slice])
		if held == "" {
			continue
		}
		number := strings.Trim(slice, "[]")
		font, err := os.ReadFile(hanPackage + "files/noto-sans-sc-" + number + "-400-normal.woff2")
		if err := errors.Join(err, os.WriteFile("dist/han/"+number+".woff2", font, 0o644)); err != nil {
			return err
		}
		letters[number+".woff2"] = held
		fmt.Fprintf(&faces, `@font-face{font-family:"Noto Sans SC";font-display:swap;src:url(%s.woff2);unicode-range:%s}`+"\n", number, strings.Join(spans, ","))
	}
	index, err := json.MarshalIndent(letters, "", "")
	return errors.Join(err, os.WriteFile("dist/han/han.css", []byte(faces.String()), 0o644), os.WriteFile("dist/han/letters.json", index, 0o644))
}

// chineseIn keeps the characters and punctuation of a unicode-range, and leaves signs and emoji to the other fonts.
func chineseIn(unicodeRange string) (spans []string, letters string) {
	for span := range strings.SplitSeq(unicodeRange, ",") {
		var first, last rune
		_, _ = fmt.Sscanf(span, "U+%x-%x", &first, &last) // a single character has no last
		if 0x2E80 <= first && first <= 0x9FFF || 0xFF00 <= first && first <= 0xFFEF {
			spans = append(spans, span)
			for r := first; r <= max(first, last); r++ {
				letters += string(r)
			}
		}
	}
	return spans, letters
}
