// Package wording has everything that the pictures and captions say, a file for each subject.
package wording

import "shufflescope/engine/phrase"

// Phrase is a text with named gaps.
type Phrase = phrase.Phrase
