package cards

import (
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

const listedPartitions, listedRows = 6, 3

// Rows is the card of the first rows in each partition. Lead says where they were taken.
func Rows(lead wording.Phrase, partitions map[int]trace.Sample) story.Card {
	card := story.Card{Title: wording.RowsTitle.With(), Text: wording.NoRowsSeen.With()}
	if len(partitions) == 0 {
		return card
	}
	total, filled := 0, 0
	for _, partition := range slices.Sorted(maps.Keys(partitions)) {
		sample := partitions[partition]
		if total += sample.Count; sample.Count == 0 {
			continue
		}
		if filled++; filled <= listedPartitions {
			lines := slices.Clone(sample.Records[:min(len(sample.Records), listedRows)])
			if left := sample.Count - len(lines); left > 0 {
				lines = append(lines, wording.MoreRecords.With("n", left))
			}
			card.Facts = append(card.Facts, story.Fact{Name: wording.RowsPartition.With("partition", partition), Value: strings.Join(lines, " ")})
		}
	}
	card.Text = lead.With("rows", total, "partitions", len(partitions))
	if empty := len(partitions) - filled; empty > 0 {
		card.Text = phrase.Sentences(card.Text, wording.RowsEmpty.With("n", empty))
	}
	if filled > listedPartitions {
		card.Text = phrase.Sentences(card.Text, wording.RowsUnlisted.With("n", listedPartitions))
	}
	return card
}
