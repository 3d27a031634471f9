package scene

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/cards"
	"shufflescope/viz/figure"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// profileRows is how many rows a strip's sizes are gathered into.
const profileRows = 45

func (g *Graph) node(p *place, opened bool, glides map[string]int) figure.Node {
	node := figure.Node{
		ID: p.nodeID(), Box: p.box, RDD: &p.ID, Title: cards.Title(g.model, p.RDD), Subtitle: p.SparkName(),
		Folds: !opened && len(p.inside) > 0 && g.opens(), Repeated: g.loop.repeats(p.Call),
	}
	node.Glide = glide(glides, cmp.Or(p.Name, node.Title))
	// Spark's classes and ids wait until the operators are opened.
	switch {
	case opened && p.Class == trace.PythonStep:
		node.Subtitle = wording.PythonStepNote.With()
	case opened:
	case g.model.IsMapSide(p.RDD):
		node.Title, node.Subtitle = cards.Operator(g.model, p.RDD), wording.MapSide.With()
	case g.model.Log == nil:
		node.Title, node.Subtitle = cards.Names(g.model, p.RDD)
	}
	if p.Partitioner != nil && !p.Planned {
		node.Badges = append(node.Badges, badge(*p.Partitioner))
	}
	if p.Cached || !opened && p.wrapper != nil && p.wrapper.Cached {
		node.Badges = append(node.Badges, wording.CachedBadge.With())
		node.Needed = true
	}
	if p.Uncounted {
		node.Kind, node.Lines = figure.Bars, []string{wording.Uncounted.With()}
		return node
	}
	g.fill(&node, p.Partitions, p.contents, p.cellID)
	return node
}

// glide makes a name unique within a figure, by counting.
func glide(seen map[string]int, name string) string {
	seen[name]++
	return fmt.Sprintf("%s#%d", name, seen[name])
}

func badge(p trace.Partitioner) string {
	switch {
	case p.Class == "HashPartitioner" || p.Function == "portable_hash":
		return wording.HashBadge.With("n", p.Partitions)
	case p.Class == "RangePartitioner" || len(p.Bounds) > 0:
		return wording.RangeBadge.With("n", p.Partitions)
	case p.Function != "":
		return wording.FunctionBadge.With("function", trace.FunctionName(p.Function), "n", p.Partitions)
	}
	return wording.OtherBadge.With("class", p.Class, "n", p.Partitions)
}

// fill gives a node as much detail as its number of partitions allows.
func (g *Graph) fill(node *figure.Node, partitions int, contents map[int]trace.Sample, cellID func(int) string) {
	node.Kind = figure.Records
	if partitions == 0 || partitions > mostCells {
		node.Kind = figure.Bars
		node.Lines = []string{wording.PartitionCount.With("n", partitions)}
		node.Outcome = sizeSummary(contents)
	}
	if g.isStrip(partitions) {
		node.Kind, node.Cells = figure.Strip, []figure.Cell{{ID: cellID(0)}}
		node.Profile = make([]int, min(partitions, profileRows))
		for partition, content := range contents {
			row := min(partition, partitions-1) * len(node.Profile) / partitions
			node.Profile[row] = max(node.Profile[row], content.Count)
		}
		return
	}
	for partition := range partitions {
		node.Cells = append(node.Cells, g.cell(cellID(partition), partition, contents, node.Kind == figure.Records))
	}
}

func (g *Graph) cell(id string, partition int, contents map[int]trace.Sample, withChips bool) figure.Cell {
	content, known := contents[partition]
	cell := figure.Cell{ID: id, Partition: partition, Known: known, Count: content.Count}
	if withChips {
		most := trace.SampledRecords
		if g.crowded {
			most = crowdedChips
		}
		for _, record := range content.Records[:min(len(content.Records), most)] {
			cell.Chips = append(cell.Chips, figure.Chip{Text: record, Tint: g.Tint(record)})
		}
	}
	return cell
}

// sizeSummary says in words what bars cannot.
func sizeSummary(contents map[int]trace.Sample) []string {
	if len(contents) == 0 {
		return nil
	}
	total, empty, largest := 0, 0, -1
	for partition, content := range contents {
		total += content.Count
		if content.Count == 0 {
			empty++
		}
		if most := contents[largest].Count; content.Count > most || content.Count == most && partition < largest {
			largest = partition
		}
	}
	lines := []string{wording.RecordCount.With("n", total)}
	if empty > 0 {
		lines = append(lines, wording.EmptyCount.With("n", empty))
	}
	switch most := contents[largest].Count; {
	case total == 0:
	case total == most*len(contents):
		lines = append(lines, wording.InEach.With("n", most))
	default:
		lines = append(lines, wording.LargestOne.With("n", most, "partition", largest))
	}
	return lines
}

// describe gives every RDD, partition and dependency its element, and the scene its table.
func (g *Graph) describe() {
	g.Table.Columns = []string{
		wording.StageColumn.With(), wording.RDDColumn.With(), wording.ReadsColumn.With(),
		wording.PartitionColumn.With(), wording.CountColumn.With(), wording.RecordsColumn.With(),
	}
	g.Table.Outcomes = 2
	for _, p := range g.order {
		element := story.Element{Kind: story.RDDElement, About: g.about(p), Span: g.model.Call(p.Call).Span, Name: p.Name, Operator: cards.Operator(g.model, p.RDD)}
		for i, d := range p.Dependencies {
			link := element
			link.Kind, link.Parent, link.Card = story.DependencyElement, &d.Parent, cards.Dependency(g.model, p.RDD, d)
			if d.Shuffle != nil {
				link.Shuffle = &d.Shuffle.ID
			}
			g.Elements[p.linkID(i)] = link
		}
		if p.host != p && g.figures.Opened == nil {
			continue
		}
		var inside []*run.RDD
		for _, each := range p.inside {
			inside = append(inside, each.RDD)
		}
		element.Card = cards.RDD(g.model, p.RDD, inside)
		g.Elements[p.nodeID()] = element
		g.describePartitions(p, element)
		if p.host == p {
			g.tabulate(p)
		}
	}
	if g.job == nil {
		g.Table.Columns = g.Table.Columns[1:]
		for i, row := range g.Table.Rows {
			g.Table.Rows[i] = row[1:]
		}
	}
}

func (g *Graph) about(p *place) story.About {
	about := story.About{Call: &p.Call, RDD: &p.ID}
	if g.job != nil {
		about.Job, about.Stage, about.LastRDD = &g.job.Job, &p.stage, new(g.job.Stage(p.stage).LastRDD)
	}
	return about
}

func (g *Graph) describePartitions(p *place, element story.Element) {
	element.Kind = story.PartitionElement
	if p.strip {
		element.Card = cards.Partitions(g.model, p.RDD, p.entry().RDD)
		g.Elements[p.cellID(0)] = element
		return
	}
	for i := range p.Partitions {
		var content *trace.Sample
		if sample, known := p.contents[i]; known {
			content = &sample
		}
		element.Partition, element.Card = &i, cards.Partition(g.model, p.RDD, p.entry().RDD, i, content)
		g.Elements[p.cellID(i)] = element
	}
}

func (g *Graph) tabulate(p *place) {
	var reads []string
	for _, d := range p.entry().Dependencies {
		reads = append(reads, wording.ReadsParent.With("parent", g.model.RDD(d.Parent).Label(), "class", d.Class))
	}
	row := func(element, partition, count, records string) {
		g.Table.Elements = append(g.Table.Elements, element)
		g.Table.Rows = append(g.Table.Rows, []string{strconv.Itoa(p.stage), cards.Title(g.model, p.RDD), strings.Join(reads, ", "), partition, count, records})
	}
	if p.Uncounted {
		row(p.nodeID(), wording.Uncounted.With(), "", "")
		return
	}
	if p.strip || len(p.contents) == 0 {
		row(p.nodeID(), wording.AllPartitions.With("n", p.Partitions), strings.Join(sizeSummary(p.contents), ", "), "")
		return
	}
	for i := range p.Partitions {
		content, known := p.contents[i]
		if !known {
			row(p.cellID(i), strconv.Itoa(i), "", "")
			continue
		}
		records := strings.Join(content.Records, ", ")
		if left := content.Count - len(content.Records); left > 0 && records != "" {
			records += " " + wording.MoreRecords.With("n", left)
		}
		row(p.cellID(i), strconv.Itoa(i), phrase.Number(content.Count), records)
	}
}
